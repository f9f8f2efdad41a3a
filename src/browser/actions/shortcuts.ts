// The commonest steps, done with no element handle: Playwright's first handle in a document compiles a large script
// there, and each use of one is a round trip. Whatever is out of the ordinary is left untouched for the full way.

import type { Action } from '../../domain/step.ts';
import type { Obstacle, Point } from '../inpage/aim.ts';
import { withTopElement } from '../snapshot.ts';
import { clickAt } from './pointer.ts';
import type { Stage } from './stage.ts';

/** False when the action is still to be done. */
export async function tookShortcut({ do: kind, on, value }: Action<string>, stage: Stage): Promise<boolean> {
  const { page } = stage.tabs;
  if (on && kind === 'click') {
    const found = await withTopElement<Point | Obstacle>(page, on, (element) => specgateAgent.aim(element, 'press'));
    if (!found || 'obstacle' in found) return false;
    await clickAt(stage, found);
    return true;
  }
  if (on && kind === 'fill' && value && !stage.policy.isOutside(page.url())) {
    const type = await withTopElement(page, on, (element) => specgateAgent.selectTextOf(element));
    if (!type) return false;
    if (type === 'password') stage.passwords.add(value);
    await page.keyboard.insertText(value);
    return true;
  }
  return false;
}
