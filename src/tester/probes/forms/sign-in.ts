import type { Expectation } from '../../../schema/step.ts';
import { type ProbeCheck, type ProbeContext, recordProbe, type Visit } from '../recorder.ts';
import { negated, objected } from '../response.ts';
import { does } from '../words.ts';
import { send } from './fill.ts';
import { type Form, formsOn } from './find.ts';

const WAY_OUT: Expectation = { expect: 'control', values: ['log out', 'sign out', '退出'] };
const WELCOME: Expectation = {
  expect: 'event',
  value: 'notice',
  values: ['welcome', 'logged in', 'signed in', '登录成功'],
};

/** Signs in once with an account that it has made up, so that no real one can be locked. */
export async function probeSignIn(context: ProbeContext, visits: Visit[]): Promise<ProbeCheck[]> {
  const visit = visits.find(({ screen }) => formsOn(screen.state).some(isSignIn));
  if (!visit || !context.rules.has('permissions')) return [];
  return recordProbe(context, visit, async (recorder) => {
    const { attempt } = recorder;
    const form = formsOn(recorder.state).find(isSignIn);
    const signs = attempt.check(WAY_OUT).holds ? [WELCOME] : [WAY_OUT, WELCOME];
    if (!form || !(await send(recorder, form, false))) return [];
    const claim = context.claimOf('signsIn');
    if (objected(attempt.history)) return recorder.passed(claim, negated(signs[0] ?? WELCOME));
    const sign = !formsOn(recorder.state).some(isSignIn) && signs.find((one) => attempt.check(one).holds);
    return sign ? recorder.failed(claim, negated(sign)) : [];
  });
}

/** A form that comes filled in holds a real account. */
function isSignIn({ button, inputs }: Form): boolean {
  const [account, password, ...others] = inputs;
  const isEmpty = !account?.node.value && !password?.node.value;
  return does.signIn(button.name) && password?.kind === 'password' && others.length === 0 && isEmpty;
}
