import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

const START_MS = 120_000;

/** Gives `port`, or any free port for 0. Throws when the port is taken. */
export async function freePort(port = 0) {
  const probe = createServer().listen(port, '127.0.0.1');
  await once(probe, 'listening');
  const free = probe.address().port;
  await new Promise((done) => probe.close(done));
  return free;
}

/** Starts a web server that will listen on `port` of loopback, and gives `{ url, pid, exited, close }` once it answers. */
export async function startServer(port, program, args, options) {
  const child = spawn(program, args, { ...options, stdio: ['ignore', 'pipe', 'pipe'] });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding('utf8').on('data', (text) => {
      output = (output + text).slice(-4000);
    });
  }
  const kill = () => child.kill('SIGKILL');
  process.once('exit', kill);
  await once(child, 'spawn');
  const exited = once(child, 'exit').then(() => {
    process.off('exit', kill);
    return output;
  });
  const close = async () => {
    kill();
    await exited;
  };

  const url = `http://127.0.0.1:${port}`;
  const deadline = Date.now() + START_MS;
  while (!(await answers(url))) {
    if (child.exitCode !== null || Date.now() > deadline) {
      await close();
      throw new Error(`${program} did not come to answer at ${url}. It printed:\n${output}`);
    }
    await sleep(200);
  }
  return { url, pid: child.pid, exited, close };
}

function answers(url) {
  return fetch(url, { redirect: 'manual', signal: AbortSignal.timeout(START_MS) }).then(
    ({ status }) => status < 500,
    () => false,
  );
}
