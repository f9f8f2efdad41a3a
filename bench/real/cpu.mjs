// The CPU time of a process and all that it starts, on Linux. Elsewhere it is NaN.

import { existsSync, readdirSync, readFileSync } from 'node:fs';

const TICKS_PER_SECOND = 100;
const SAMPLE_MS = 1000;

/** The seconds that a running process and its descendants have used so far. */
export function cpuSecondsOf(pid) {
  if (!existsSync('/proc/self/stat')) return Number.NaN;
  const processes = readdirSync('/proc').flatMap((name) => (/^\d+$/.test(name) ? statOf(name) : []));
  const ticksOf = ({ id, ticks }) =>
    processes.filter(({ parent }) => parent === id).reduce((sum, child) => sum + ticksOf(child), ticks);
  const root = processes.find(({ id }) => id === pid);
  return root ? ticksOf(root) / TICKS_PER_SECOND : 0;
}

/**
 * Follows a child process, and returns a function that gives its seconds. It samples, because Chromium does not wait for
 * the parent of its renderers, whose time is thus never added to the child's.
 */
export function sampleCpu(child) {
  let seconds = 0;
  const timer = setInterval(() => {
    seconds = Math.max(seconds, cpuSecondsOf(child.pid));
  }, SAMPLE_MS);
  child.once('exit', () => clearInterval(timer));
  return () => seconds;
}

function statOf(name) {
  try {
    const fields = readFileSync(`/proc/${name}/stat`, 'utf8')
      .replace(/^.*\) /s, '')
      .split(' ')
      .map(Number);
    // Its own user and system time, and those of the children that have ended.
    const ticks = fields[11] + fields[12] + fields[13] + fields[14];
    return [{ id: Number(name), parent: fields[1], ticks }];
  } catch {
    // It has ended since the folder was listed.
    return [];
  }
}
