import { availableParallelism, loadavg } from 'node:os';
import { demand, median, round } from '../replay/common.mjs';
import { exportTests, runExported } from '../replay/exported.mjs';
import { reasonsOf, withServer } from './project.mjs';

const MAX_RATIO = 0.9;
const MAX_STREAM_EFFECT = 0.1;
/** The exported tests get these in both timings: no GPU, and no way to leave loopback. */
const BASE_FLAGS = ['--disable-gpu', '--disable-quic', '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'];

/**
 * Times the exported tests and replay on Gitea as it comes, with its event stream on, and replay once more with the
 * stream off. The tests run as exported, and also with replay's browser flags. Each gets a fresh copy of the app.
 */
export async function compareSpeed(gitea, project, { runs, workers, launchOptions }) {
  async function replay(server) {
    const { code, report, seconds } = await project.replay(server);
    demand(code === 0, `a timed replay ended as ${report.status}: ${reasonsOf(report)}`);
    return seconds;
  }
  const exportedWith = (flags) => async (server) => {
    await exportTests(project, { ...launchOptions, args: [...BASE_FLAGS, ...flags] });
    const { outcomes, seconds } = await runExported(project, server);
    // A test that fails waits out its time-out, which would flatter replay.
    for (const [id, { expected, error }] of outcomes) demand(expected, `the exported test ${id} failed: ${error}`);
    return seconds;
  };
  const timings = [
    { name: 'exported tests', time: exportedWith([]), options: {}, seconds: [] },
    { name: "exported tests, replay's flags", time: exportedWith(launchOptions.args), options: {}, seconds: [] },
    { name: 'replay', time: replay, options: {}, seconds: [] },
    { name: 'replay, stream off', time: replay, options: { 'no-stream': true }, seconds: [] },
  ];
  for (let run = 0; run < runs; run++) {
    // The order alternates, since later runs find the caches warm.
    for (const { name, time, options, seconds } of run % 2 ? timings.toReversed() : timings) {
      seconds.push(await withServer(gitea, options, time));
      console.error(
        `${name}: ${round(seconds.at(-1))} s, load ${round(loadavg()[0])} on ${availableParallelism()} cores`,
      );
    }
  }

  const [tests, tunedTests, streamOn, streamOff] = timings.map(({ seconds }) => median(seconds));
  const [ratio, streamRatio] = [streamOn / tests, streamOn / streamOff];
  console.log(`Seconds on Gitea, with ${workers} workers each (median of ${runs}):`);
  console.table(Object.fromEntries(timings.map(({ name, seconds }) => [name, { seconds: round(median(seconds)) }])));
  console.log(`Replay takes ${round(ratio, 2)} times as long as the exported tests.`);
  console.log(`Replay takes ${round(streamOn / tunedTests, 2)} times as long as they do with its browser flags.`);
  console.log(`Replay takes ${round(streamRatio, 2)} times as long with the stream on as off.`);
  demand(ratio <= MAX_RATIO, `replay takes over ${MAX_RATIO} times as long as the exported tests`);
  demand(Math.abs(streamRatio - 1) <= MAX_STREAM_EFFECT, 'the stream moves the time of replay by over 10%');
}
