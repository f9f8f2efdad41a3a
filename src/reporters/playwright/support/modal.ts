// Runs in the page, as source text, so it may use nothing from outside its body.

/** The dialog that blocks the rest of the page, whether or not its markup says that it is one. */
export function findModal(): Element | undefined {
  const isShown = (element: Element): boolean => element.checkVisibility({ visibilityProperty: true });
  const dialogs = [...document.querySelectorAll('dialog, [role$=dialog]')].filter(isShown);
  const isPageInert = document.body?.style.pointerEvents === 'none';
  const marked = dialogs.findLast((it) => isPageInert || it.matches(':modal, [aria-modal=true]'));
  if (marked) return marked;

  // Otherwise there is a backdrop: a fixed, see-through sheet over the whole window.
  const corner = document.elementFromPoint(2, 2);
  const fillsWindow = (element: Element): boolean => {
    const { width, height } = element.getBoundingClientRect();
    return width > innerWidth * 0.9 && height > innerHeight * 0.9;
  };
  const dims = (element: Element): boolean => {
    const { backgroundColor, opacity, backdropFilter } = getComputedStyle(element);
    const alpha = Number(/(?:rgba.*,|\/) ([\d.]+)\)$/.exec(backgroundColor)?.[1] ?? 1) * Number(opacity);
    return fillsWindow(element) && ((alpha > 0 && alpha < 1) || backdropFilter !== 'none');
  };
  let sheet = corner;
  while (sheet && !(getComputedStyle(sheet).position === 'fixed' && fillsWindow(sheet))) sheet = sheet.parentElement;
  if (!corner || !sheet || !(dims(corner) || dims(sheet))) return undefined;
  const centre = document.elementFromPoint(innerWidth / 2, innerHeight / 2);
  const besideSheet = [sheet.nextElementSibling, sheet.previousElementSibling].filter((it) => it?.contains(centre));
  const hasText = (element: Element | null): element is Element => Boolean(element?.textContent?.trim());
  return dialogs.at(-1) ?? [sheet, ...besideSheet].find(hasText);
}
