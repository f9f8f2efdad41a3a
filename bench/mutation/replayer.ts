// Replays checks with the tester's own code, in this process, so that thousands of replays share one browser.
import { startChromium } from '../../src/drivers/browser/chromium.ts';
import { launchBrowser } from '../../src/drivers/browser/launch.ts';
import { Policy } from '../../src/drivers/browser/policy.ts';
import { loadSettings } from '../../src/project/settings/load.ts';
import { replayOptionsOf } from '../../src/tester/mutate/tracing.ts';
import { replay } from '../../src/tester/replay/replay.ts';
import { SessionPool } from '../../src/tester/session-pool.ts';

/** These fixtures have no server to wait for, and a step ends only when the page has settled. */
const EXPECT_SECONDS = 0.1;

export async function openReplayer(project, url) {
  const { settings, secrets } = await loadSettings({ project, env: process.env });
  const quick = { ...settings.browser, expectSeconds: EXPECT_SECONDS };
  const browser = await launchBrowser({ url, settings: quick, secrets });
  const pool = new SessionPool({ browser, settings: settings.tester, secrets, signal: new AbortController().signal });
  const bare = await startChromium(new Policy(url, quick, secrets));
  const page = await bare.newPage({ locale: quick.locale });
  await page.goto(`${url}/blank.html`);

  /** Goes on after an expectation that is not met. Gives the indexes of the steps that failed. */
  async function failedSteps(attempt, check, steps, from = 0) {
    const { outcome } = await replay(attempt, { steps: steps.slice(from) }, replayOptionsOf(check));
    if (outcome.status !== 'failed') return [];
    const at = from + outcome.step - 1;
    return [at, ...('do' in steps[at] ? [] : await failedSteps(attempt, check, steps, at + 1))];
  }

  return {
    /** An empty page of the app's origin, without the tester's scripts. */
    page,
    failedSteps: (mutant, check, steps) =>
      pool.attempt({ path: `/?mutant=${mutant}` }, (attempt) => failedSteps(attempt, check, steps)),
    /** The check's inputs on the sound app, as `setUpPage` notes them. */
    inputsOf: (check, steps) =>
      pool.attempt({ path: '/?mutant=record' }, async (attempt) => {
        const failed = await failedSteps(attempt, check, steps);
        if (failed.length > 0) throw new Error(`${check.id} fails on the sound app, at step ${failed[0] + 1}.`);
        const { sessionStorage } = await attempt.session.identity();
        return JSON.parse(sessionStorage.find(({ name }) => name === 'inputs').value);
      }),
    close: () => Promise.all([browser.close(), bare.close()]),
  };
}
