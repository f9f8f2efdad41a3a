import { StepError } from '../../schema/errors.ts';
import type { PageNode, PageState } from '../../schema/page.ts';
import { nodeByRef } from '../../schema/page-tree.ts';
import type { Action, ActionKind, Expectation, Step, Target } from '../../schema/step.ts';
import { type AskedAction, type AskedExpectation, draftOf } from '../../schema/steps/reply.ts';
import type { Attempt, Evaluation } from '../attempt.ts';
import { lastOf } from '../expect/content.ts';
import { evaluate } from '../expect/evaluate.ts';
import { isGuard, isTelling } from '../expect/telling.ts';
import { findByName } from '../page/locate.ts';
import { findText } from '../page/plain-text.ts';
import { evidenceFor } from '../replay/judge.ts';
import { mapTexts } from '../steps.ts';
import { awaitSlowAnswer } from '../views.ts';

type Result = Pick<Evaluation, 'holds' | 'found'>;

const REF = /^(f\d+)?e\d+$/;

/** Does the steps that a model asks for, and keeps those that worked in the form that replays. */
export class Recorder {
  readonly steps: Step[] = [];
  /** The last expectation, when it did not hold. It is recorded only if the model stands by it. */
  unmet: Expectation | undefined;
  /** What the expectations that held can prove. */
  proof: 'nothing' | 'no-change' | 'effect' = 'nothing';
  #refused: Action | undefined;
  /** The last action, when it only closed a banner. It is recorded only if the check then expects an effect of it. */
  #dismissal: Action | undefined;
  /** The pages that the model's refs come from, oldest first. */
  readonly #shown: PageState[];

  constructor(readonly attempt: Attempt) {
    this.#shown = [attempt.state];
  }

  /** The page that the model saw last. */
  get seen(): PageState {
    return this.#shown.at(-1) as PageState;
  }

  /** Notes that the model is shown the page as it is now. */
  show(): void {
    this.#shown.push(this.attempt.state);
  }

  /** Does steps that were recorded before, and shows the model the page at their end. Throws `StepError`. */
  async follow(path: Action[]): Promise<void> {
    const { attempt } = this;
    for (const action of path) {
      const { on } = action;
      if (on) await attempt.waitFor(on, () => attempt.find(on) !== undefined);
      await attempt.act(action);
      this.steps.push(action);
    }
    await awaitSlowAnswer(attempt);
    this.#shown.splice(0, this.#shown.length, attempt.state);
  }

  /** Throws `StepError`. */
  async act(asked: AskedAction, kind: ActionKind): Promise<void> {
    this.unmet = undefined;
    this.#refused = undefined;
    this.#dismissal = undefined;
    const draft = draftOf(asked);
    const action = {
      ...draft,
      ...(draft.on && (await this.#target(draft.on, asked.in, kind))),
      ...(draft.to && { to: (await this.#target(draft.to)).on }),
      ...(draft.value !== undefined && { value: this.attempt.days.record(draft.value) }),
    } as Action;
    try {
      await this.attempt.act(action);
    } catch (error) {
      if (error instanceof StepError && error.kind === 'refused') this.#refused = action;
      throw error;
    }
    if ('optional' in lastOf(this.attempt.history)) this.#dismissal = action;
    else this.steps.push(action);
  }

  /** Throws `StepError` when the control that it names cannot be found. */
  async expect(asked: AskedExpectation): Promise<Result> {
    const { attempt } = this;
    this.unmet = undefined;
    const expectation = await this.#expectation(asked);
    const result =
      asked.expect === 'judged' ? this.#judged(expectation, asked.holds === true) : await attempt.verify(expectation);
    const dated = mapTexts(expectation, (text) => attempt.days.fill(text));
    if (this.#dismissal && (dated.expect === 'judged' || !evaluate(dated, attempt.history.slice(0, -1)).holds)) {
      this.steps.push(this.#dismissal);
      this.#dismissal = undefined;
    }
    if (!result.holds) {
      this.unmet = expectation;
      return result;
    }
    if (expectation.expect === 'refused' && this.#refused) this.steps.push(this.#refused);
    this.#refused = undefined;
    this.steps.push(expectation);
    if (isTelling(dated, attempt.history)) this.proof = 'effect';
    else if (isGuard(expectation) && this.proof === 'nothing') this.proof = 'no-change';
    return result;
  }

  #judged(expectation: Expectation, holds: boolean): Result {
    if (this.seen !== this.attempt.state)
      throw new StepError('unsupported', 'Judge a page only after you have seen it.');
    expectation.answer = evidenceFor(this.attempt, expectation).answer(holds);
    return { holds: holds !== (expectation.not === true), found: 'you judged otherwise' };
  }

  async #expectation(asked: AskedExpectation): Promise<Expectation> {
    const { in: row, on, ...draft } = draftOf(asked);
    // With a control, `in` only helps to find it.
    const place = on ? await this.#target(on, asked.in) : row && { in: row };
    const expectation = { ...draft, ...place } as Expectation;
    return mapTexts(expectation, (text) => this.attempt.days.record(text));
  }

  async #target(on: string, within?: string, kind?: ActionKind): Promise<{ on: Target; peers: string }> {
    return REF.test(on) ? this.#byRef(on) : this.#byName(on, within, kind);
  }

  #byRef(ref: string): { on: Target; peers: string } {
    const source = this.#shown.findLast((page) => nodeByRef(page, ref));
    if (!source) throw new StepError('gone', `The page has no ${ref}.`);
    // A new document gives out the same refs again, so the ref alone does not prove that it is the same control.
    const { state } = this.attempt;
    const same = state.url === source.url && nodeByRef(state, ref)?.role === nodeByRef(source, ref)?.role;
    return this.attempt.record(ref, same ? state : source);
  }

  async #byName(name: string, within?: string, kind?: ActionKind): Promise<{ on: Target; peers: string }> {
    const { attempt } = this;
    const options = { kind, in: within && attempt.days.fill(within) };
    const found = (): PageNode[] => findByName(attempt.state, attempt.days.fill(name), options);
    await attempt.waitFor(within ?? name, () => found().length > 0);
    const nodes = found().length > 0 ? found() : findText(attempt.state, attempt.days.fill(name), options);
    const submits = nodes.filter(({ states }) => states?.includes('submit'));
    const [only, ...others] = kind === 'click' && submits.length === 1 ? submits : nodes;
    if (!only?.ref) throw new StepError('gone', `No control is named "${name}"${within ? ` in "${within}"` : ''}.`);
    // A card's picture and its title are often two links to one place.
    if (others.every(({ href }) => href !== undefined && !href.endsWith('#') && href === only.href)) {
      return attempt.record(only.ref);
    }
    const refs = nodes.slice(0, 8).map(({ ref }) => ref);
    throw new StepError(
      'gone',
      `"${name}" fits ${nodes.length} controls (${refs.join(', ')}). Use a ref, or add "in".`,
    );
  }
}
