// The screens that only show once a form has been sent, which the explorer never does.

import type { Session } from '../../drivers/browser/types.ts';
import { walk } from '../../schema/page-tree.ts';
import type { Action } from '../../schema/step.ts';
import { explore, type Screen } from '../explore/explore.ts';
import { NOBODY } from '../users.ts';
import { formsOn } from './forms/find.ts';
import type { ValidForm } from './forms/valid.ts';
import { orNothing, type ProbeContext, startOf, withOtherWords } from './recorder.ts';
import { does } from './words.ts';

const MAX_SCREENS = 8;

/** An app that opens on its sign-in form has all of its features behind its sign-up form, whatever the spec is about. */
export function withSignUp(screens: Screen[]): Screen[] {
  const has = (screen: Screen | undefined, test: (name: string) => boolean): boolean =>
    screen !== undefined && formsOn(screen.state).some(({ button }) => test(button.name));
  if (!has(screens[0], does.signIn)) return screens;
  return screens.map((screen) =>
    has(screen, does.signUp) ? { ...screen, inFeature: true, covers: () => true } : screen,
  );
}

/** The steps that make a new account and leave it signed in, if one of these forms does so. */
export function signUpAmong(validForms: ValidForm[]): Action[] | undefined {
  const signUp = validForms.find(
    ({ entries, after }) =>
      entries.some(({ kind }) => kind === 'password') &&
      ![...walk(after.root)].some(({ field }) => field?.type === 'password'),
  );
  return signUp && withOtherWords(signUp.steps, { '': 5, 2: 7, 3: 8, 4: 9 });
}

/** The screens that lie behind the context's entry. Only the entry itself may write. */
export function screensInside(context: ProbeContext): Promise<Screen[]> {
  const { pool, spec } = context;
  const open = async (): Promise<Session> => (await pool.open(startOf(context, NOBODY, true))).session;
  const options = { signal: pool.setup.signal, spec, maxScreens: MAX_SCREENS };
  return pool.schedule(false, () => orNothing(explore(open, options).then(({ screens }) => screens)));
}
