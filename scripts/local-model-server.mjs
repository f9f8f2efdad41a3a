// Gets a small model, and serves it on loopback with llama.cpp.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, openSync, renameSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { basename, join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { CACHE, ensureLlama, run } from './setup.mjs';

const FOLDER = join(CACHE, 'local-model');
const PYTHON_PACKAGES = ['gguf==0.19.0', 'huggingface_hub==2.8.0', 'safetensors==0.8.0'];

function must(program, ...args) {
  if (!run(program, args)) throw new Error(`"${[program, ...args].join(' ')}" failed.`);
}

/** The path of a GGUF file: the one given, or that of a Hugging Face repository, converted once and kept. */
export function ensureModel(model) {
  if (model.endsWith('.gguf')) return resolve(model);
  const file = join(FOLDER, `${basename(model)}-Q8_0.gguf`);
  if (existsSync(file)) return file;
  const quantize = ensureLlama('llama-quantize');
  const python = join(FOLDER, 'venv/bin/python');
  mkdirSync(FOLDER, { recursive: true });
  if (!existsSync(python)) must('python3', '-m', 'venv', join(FOLDER, 'venv'));
  must(python, '-m', 'pip', 'install', '--quiet', '--no-compile', ...PYTHON_PACKAGES);
  must(python, 'scripts/local-model-gguf.py', model, `${file}.bf16`);
  must(quantize, `${file}.bf16`, `${file}.part`, 'Q8_0');
  rmSync(`${file}.bf16`);
  renameSync(`${file}.part`, file);
  return file;
}

/** Starts `llama-server` with one slot, whose prompt cache then serves every check. It ends with this process. */
export async function serveModel(file, logPath) {
  const port = await freePort();
  const log = openSync(logPath, 'w');
  const options = { model: file, host: '127.0.0.1', port, parallel: 1, 'ctx-size': 8192, seed: 1 };
  // conda-forge builds for any x86-64, where half-precision attention is several times slower.
  const plain = { 'cache-type-k': 'f32', 'cache-type-v': 'f32', 'flash-attn': 'off' };
  const args = Object.entries({ ...options, ...plain }).flatMap(([name, value]) => [`--${name}`, String(value)]);
  const server = spawn(ensureLlama('llama-server'), [...args, '--cache-prompt'], { stdio: ['ignore', log, log] });
  process.once('exit', () => server.kill('SIGKILL'));
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(1));
  server.unref();
  const origin = `http://127.0.0.1:${port}`;
  while (!(await fetch(`${origin}/health`).catch(() => undefined))?.ok) {
    if (server.exitCode !== null || server.signalCode) throw new Error(`llama-server ended. See ${logPath}.`);
    await sleep(500);
  }
  return `${origin}/v1`;
}

async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}
