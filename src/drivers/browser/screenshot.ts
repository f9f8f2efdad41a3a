import type { Frame, Locator, Page } from 'playwright-core';
import { evaluateJson } from './evaluate.ts';
import type { Policy } from './policy.ts';
import { withTopElement } from './snapshot.ts';
import type { Highlight } from './types.ts';

const MARK = 'data-specgate-cover';

/** A JPEG of the viewport, with the secrets covered. */
export async function takeScreenshot(
  page: Page,
  policy: Policy,
  passwords: Set<string>,
  { ref, text }: Highlight = {},
): Promise<Buffer> {
  const found = ref && (await withTopElement(page, ref, (element) => specgateAgent.highlight(element)));
  if (!found && text) await page.evaluate((wanted) => specgateAgent.highlightText(wanted), text);
  const isSecret = (shown: string): boolean => passwords.has(shown) || policy.holdsSecret(shown);
  const frames = page.frames().filter((frame) => frame.url() !== '');
  const mask = await Promise.all(frames.map((frame) => markSecrets(frame, isSecret)));
  // Hiding the caret would have Playwright walk the whole page and restyle each field, twice.
  const picture = await page.screenshot({
    type: 'jpeg',
    quality: 70,
    caret: 'initial',
    mask: mask.flat(),
    maskColor: '#000',
  });
  if (found || text) await page.evaluate(() => specgateAgent.removeHighlight());
  return picture;
}

/** The texts are brought out to be compared, since the secrets must not be sent into the page. */
async function markSecrets(frame: Frame, isSecret: (text: string) => boolean): Promise<Locator[]> {
  // Handles and masks each have Playwright compile a large script in the page, and most pages have nothing to cover.
  const fields = "specgateAgent.findAll(document, 'input[type=password]').length";
  const [seen, passwordFields] = await evaluateJson<[string[][], number]>(
    frame,
    `[(${textsOf})((${contentOf})()), ${fields}]`,
    [[], 0],
  );
  if (passwordFields === 0 && ![...new Set(seen.flat())].some(isSecret)) return [];

  const elements = await frame.evaluateHandle(contentOf);
  const texts = await elements.evaluate(textsOf);
  const found = texts.flatMap((parts, index) =>
    parts.some(isSecret) ? { index, own: parts.slice(0, 3).some(isSecret) } : [],
  );
  await elements.evaluate(
    (all, [mark, holders]) => {
      for (const element of all) element.removeAttribute(mark);
      const secret = holders.flatMap(({ index }) => all[index] ?? []);
      for (const { index, own } of holders) {
        let element = all[index];
        if (!own && secret.some((inner) => inner !== element && element?.contains(inner))) continue;
        // A mask cannot be placed inside a closed shadow root, so its host is covered.
        for (let root = element?.getRootNode(); root instanceof ShadowRoot; root = root.host.getRootNode()) {
          if (root.mode === 'closed') element = root.host;
        }
        element?.setAttribute(mark, '');
      }
    },
    [MARK, found] as const,
  );
  return [frame.locator(`[${MARK}], input[type=password]`)];
}

const contentOf = (): Element[] => specgateAgent.findAll(document, ':not(html, head, head *, script, style, option)');

const textsOf = (all: Element[]): string[][] =>
  all.map((element) => {
    const own = [...element.childNodes].map((node) => (node instanceof Text ? node.data : '')).join('');
    const { value = '', placeholder = '' } = element as HTMLInputElement;
    // A secret may be split over inline elements, as a highlighter does.
    const whole = element.textContent.length <= 500 || element.matches('select') ? element.textContent : '';
    return [own, String(value), String(placeholder), whole];
  });
