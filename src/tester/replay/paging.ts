// On a database that is never reset, a list grows pages that it did not have when a check was recorded. Unless the list
// shows the newest first, the check's own record then lands on any of them.

import { StepError } from '../../schema/errors.ts';
import type { PageNode, PageState } from '../../schema/page.ts';
import { type Expectation, isAction, type Step } from '../../schema/step.ts';
import { NEAR_SEPARATOR } from '../../schema/steps/target.ts';
import type { Attempt } from '../attempt.ts';
import { textOf } from '../expect/content.ts';
import { placesOf } from '../page/places.ts';

/** A placeholder for a word that only this run of the check has entered. */
export const OWN_WORD = /\{\{(?:unique|chars)/;

const MAX_TURNS = 50;
const PAGE_NUMBER = /[?&](?:p|page|paged)=(\d+)|\/page\/(\d+)/;
const POSITION = /[?&](?:p|page|paged|offset|start|skip|cursor|after|before)=/;
const SAYS_PAGE = /\bpage\b|页/i;
const NEXT = /^[^\p{L}]*(?:(?:go to )?next(?: page)?|older|下一页)[^\p{L}]*$/iu;
const PREVIOUS = /^[^\p{L}]*(?:(?:go to )?prev(?:ious)?(?: page)?|newer|上一页)[^\p{L}]*$/iu;

type Direction = 1 | -1;

/** The control that leads to a list's next or previous page. "Next" alone is not enough, since a wizard has one too. */
export function pagerOf({ root, url = '' }: PageState, direction: Direction): PageNode | undefined {
  const numberOf = (address: string): number => Number(PAGE_NUMBER.exec(address)?.slice(1).find(Boolean) ?? 1);
  const listOf = (address: string): string => address.replace(/(?:\/page\/\d+)?\/?(?:[?#].*)?$/, '');
  const usable = placesOf(root).filter(({ node }) => !node.states?.includes('disabled'));
  const links = usable.filter(({ node: { href } }) => href !== undefined && listOf(href) === listOf(url));
  const numbered = links.find(
    ({ node: { href = '' } }) => PAGE_NUMBER.test(href) && numberOf(href) === numberOf(url) + direction,
  );
  const named = usable.find((place) => {
    const { name, href = '' } = place.node;
    const isLinkInList = links.includes(place) && POSITION.test(href + url);
    const isInPager = place.ancestors.some(({ node }) => /pagina/i.test(node.name));
    return (direction > 0 ? NEXT : PREVIOUS).test(name) && (SAYS_PAGE.test(name) || isLinkInList || isInPager);
  });
  return (named ?? numbered)?.node;
}

/** Looks through the pages of a list for a record that the check itself has made. */
export class PageSearch {
  /**
   * `doubtsAbsence` says that a record counts as absent only when it is on no page. That costs a load for each page, so
   * an ordinary check does it only once it has found a record on another page.
   */
  constructor(
    private readonly attempt: Attempt,
    private doubtsAbsence: boolean,
  ) {}

  /** For an expectation that holds here: turns to the page that shows what it says is absent, if there is one. */
  async refutes(expectation: Expectation): Promise<boolean> {
    return this.doubtsAbsence && expectation.expect === 'text' && expectation.not === true && this.turnTo(expectation);
  }

  /** Turns to the other page that shows the step's record. With none, it comes back to this one and gives false. */
  async turnTo(step: Step): Promise<boolean> {
    const { attempt } = this;
    const value = ownRecordOf(step);
    const isShown = (): boolean => value !== undefined && attempt.check({ expect: 'text', value }).holds;
    if (value === undefined || isShown()) return false;
    const { url } = attempt.state;
    let offset = 0;
    for (const direction of [-1, 1] as const) {
      for (let turns = 0; turns < MAX_TURNS && (await this.#turn(direction)); turns++) {
        offset += direction;
        // Coming back reloads the page, which would hide that it failed to show the record by itself.
        if (offset === 0 || !isShown()) continue;
        this.doubtsAbsence = true;
        return true;
      }
    }
    if (attempt.state.url !== url) await attempt.act({ do: 'goto', value: url });
    else while (offset-- > 0 && (await this.#turn(-1)));
    return false;
  }

  async #turn(direction: Direction): Promise<boolean> {
    const { attempt } = this;
    const ref = pagerOf(attempt.state, direction)?.ref;
    if (!ref) return false;
    const before = textOf(attempt.state.root);
    try {
      await attempt.act({ do: 'click', on: attempt.record(ref).on });
    } catch (error) {
      if (error instanceof StepError) return false;
      throw error;
    }
    return attempt.until(() => textOf(attempt.state.root) !== before);
  }
}

/** The text by which a step names a record of the check's own. Order and counts are about one page, so they name none. */
function ownRecordOf(step: Step): string | undefined {
  const control = step.on ? [...(step.on.near?.split(NEAR_SEPARATOR) ?? []), step.on.name] : [];
  const texts = isAction(step) ? [] : [step.in, step.expect === 'text' ? step.value : undefined];
  return [...control, ...texts].find((text) => text !== undefined && OWN_WORD.test(text));
}
