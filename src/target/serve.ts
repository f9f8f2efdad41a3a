import { once } from 'node:events';
import { stat } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { resolve } from 'node:path';
import sirv from 'sirv';
import { InputError } from '../domain/errors.ts';

/** Serves static files on a free loopback port. An unknown page gets `index.html`, as a single-page app needs. */
export async function serveFolder(project: string, folder: string): Promise<{ url: string; close(): Promise<void> }> {
  const root = resolve(project, folder);
  if (!(await stat(root).catch(() => null))?.isDirectory()) {
    throw new InputError(
      `serve: ${folder} is not a folder. Build the app first, and name the folder that holds index.html.`,
    );
  }
  // `dev` looks a file up when it is asked for; otherwise the whole tree is listed first, node_modules and all.
  const files = sirv(root, { single: true, dev: true });
  const server = createServer((request, response) => {
    const hidden = /\/(\.|%2e)(?!well-known\/)/i.test(request.url?.split('?')[0] ?? '');
    try {
      if (hidden) response.writeHead(404).end();
      else files(request, response);
    } catch {
      response.writeHead(400).end();
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    async close() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}
