// Steps whose Playwright call depends on how the app has built the control.
// biome-ignore-all lint/performance/useDomNodeTextContent: only the text that is shown counts
import { expect, type Locator, type Page } from '@playwright/test';
import { numberBeside } from '../../../utils/matching/numbers.ts';
import { named, phrase, shown } from './locators';

const PIXEL = 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==';

/** Picks an option of a native or a custom select. */
export async function choose(select: Locator, option: string): Promise<void> {
  const { tag, labels, isTyped } = await select.evaluate((element) => ({
    tag: element.localName,
    isTyped: element.matches('input:read-write'),
    labels: [...element.querySelectorAll('option')].map(({ label }) => label),
  }));
  if (tag === 'select') {
    const label = labels.find((it) => named(option).test(it)) ?? labels.find((it) => phrase(option).test(it));
    await select.selectOption(label ?? option);
    return;
  }
  await (isTyped ? select.fill(option) : select.click());
  await select
    .page()
    .getByRole('option', { name: named(option) })
    .click();
}

/** Unlike `check`, it leaves it to the test to say what must follow: the box may stay as it was, or leave the page. */
export async function tick(box: Locator, wanted = true): Promise<void> {
  if ((await box.isChecked()) !== wanted) await box.click();
}

export async function slide(slider: Locator, value: string): Promise<void> {
  if (await slider.evaluate((element) => element.localName === 'input')) return slider.fill(value);
  const distance = async (): Promise<number> => Number(value) - Number(await slider.getAttribute('aria-valuenow'));
  for (let left = await distance(), before = Infinity; left !== 0 && Math.abs(left) < before; left = await distance()) {
    before = Math.abs(left);
    await slider.press(left > 0 ? 'ArrowRight' : 'ArrowLeft');
  }
}

/** Gives the control a small made-up file of this name: an image or a text. No file is read. */
export async function upload(control: Locator, name: string): Promise<void> {
  const file = /\.(png|jpe?g|gif|webp)$/i.test(name)
    ? { name, mimeType: 'image/png', buffer: Buffer.from(PIXEL, 'base64') }
    : { name, mimeType: 'text/plain', buffer: Buffer.from('A sample file.\n') };
  const [chooser] = await Promise.all([control.page().waitForEvent('filechooser'), control.click()]);
  await chooser.setFiles(file);
}

/** What a field or a native or custom select shows. */
export function shownValue(control: Locator): Promise<string> {
  return control.evaluate((element: HTMLElement) => {
    if (element instanceof HTMLSelectElement) return [...element.selectedOptions].map(({ label }) => label).join(', ');
    if (element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement) return element.value;
    return element.getAttribute('aria-valuenow') ?? element.innerText.trim();
  });
}

/** The number that stands closest to a label. */
export async function numberBy(label: Locator, text: string): Promise<number | undefined> {
  const { outward, locale } = await label.evaluate((element: HTMLElement) => {
    const texts = [];
    for (let at: HTMLElement | null = element; at && texts.length < 5; at = at.parentElement) texts.push(at.innerText);
    return { outward: texts, locale: document.documentElement.lang || navigator.language };
  });
  return outward.map((it) => numberBeside(it, phrase(text), locale)).find((it) => it !== undefined) ?? undefined;
}

/** Scrolls the page and its lists to the top, to the bottom, or until they draw a text. */
export async function scroll(page: Page, to: string): Promise<void> {
  const by = (screens: number): Promise<void> =>
    page
      .locator('*')
      .evaluateAll((all, share) => all.forEach((it) => void it.scrollBy(0, it.clientHeight * share)), screens);
  await by(to === 'bottom' ? 1e6 : -1e6);
  if (to === 'top' || to === 'bottom') return;
  const isDrawn = async (): Promise<unknown> => (await shown(page, to).first().isVisible()) || by(0.8);
  await expect.poll(isDrawn, { intervals: [50], timeout: 30_000 }).toBe(true);
}

/** Replaces a field's content key by key. */
export async function typeIn(field: Locator, text: string): Promise<void> {
  await field.selectText();
  await field.pressSequentially(text);
}
