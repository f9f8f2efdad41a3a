import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { unzipSync, zipSync } from 'fflate';
import type { BrowserContext } from 'playwright-core';
import { writeAtomic } from '../../utils/disk.ts';
import { Secrets } from '../../utils/secrets.ts';
import { hideCookies, hideIdentity } from './credentials.ts';
import type { Identity } from './types.ts';

const REDACTED = '[redacted]';
const CREDENTIAL_HEADER = /^(set-cookie|cookie|(proxy-)?authorization)$/i;
const EVENT_FILE = /\.(trace|network)$/;

/** Ends the trace. The archive as Playwright wrote it never reaches `path`. */
export async function saveScrubbedTrace(
  context: BrowserContext,
  path: string,
  secrets: Secrets,
  passwords: Set<string>,
): Promise<void> {
  const folder = await mkdtemp(join(tmpdir(), 'specgate-trace-'));
  try {
    const raw = join(folder, 'trace.zip');
    await context.tracing.stop({ path: raw });
    const hidden = new Secrets();
    for (const value of [...secrets.spellings, ...passwords]) hidden.hide(value);
    hideIdentity(hidden, await context.storageState());
    await writeAtomic(path, scrub(await readFile(raw), hidden));
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

function scrub(archive: Uint8Array, hidden: Secrets): Uint8Array {
  const files = Object.entries(unzipSync(archive)).map(([name, bytes]) => ({ name, bytes: Buffer.from(bytes) }));
  // Cookies that were set and replaced within one step are known from the trace alone.
  for (const { name, bytes } of files) {
    if (EVENT_FILE.test(name)) mapEvents(bytes, (key, value) => noteCookies(key, value, hidden));
  }
  const scrubbed = files.map(({ name, bytes }) => [
    name,
    EVENT_FILE.test(name)
      ? mapEvents(bytes, (key, value) => scrubValue(key, value, hidden))
      : scrubResource(bytes, hidden),
  ]);
  return zipSync(Object.fromEntries(scrubbed), { level: 1 });
}

/** Works on parsed values, since replacing a secret such as "1234" in the text of the JSON would break its numbers. */
function mapEvents(bytes: Buffer, map: (key: string, value: unknown) => unknown): Buffer {
  const lines = bytes.toString().split('\n');
  return Buffer.from(lines.map((line) => line && JSON.stringify(JSON.parse(line, map))).join('\n'));
}

const isCookieList = (key: string, value: unknown): value is Identity['cookies'] =>
  key === 'cookies' && Array.isArray(value) && value.every((cookie) => typeof cookie?.value === 'string');

function noteCookies(key: string, value: unknown, hidden: Secrets): unknown {
  if (isCookieList(key, value)) hideCookies(hidden, value);
  return value;
}

function scrubValue(key: string, value: unknown, hidden: Secrets): unknown {
  if (typeof value === 'string') return key === 'type' ? value : hidden.redact(value);
  if (key === 'storageState') return undefined;
  if (isCookieList(key, value)) return value.map((cookie) => ({ ...cookie, value: REDACTED }));
  const { name } = (value ?? {}) as { name?: unknown };
  return typeof name === 'string' && CREDENTIAL_HEADER.test(name) ? { name, value: REDACTED } : value;
}

/** Byte by byte, so that an image or a font that holds no secret stays as it is. */
function scrubResource(bytes: Buffer, hidden: Secrets): Buffer {
  const found = hidden.spellings.filter((spelling) => bytes.includes(spelling)).sort((a, b) => b.length - a.length);
  if (found.length === 0) return bytes;
  const text = found.reduce(
    (rest, spelling) => rest.replaceAll(Buffer.from(spelling).toString('latin1'), REDACTED),
    bytes.toString('latin1'),
  );
  return Buffer.from(text, 'latin1');
}
