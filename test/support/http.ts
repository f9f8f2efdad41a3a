import { createServer } from 'node:http';

/** Serves `handler` on a free loopback port. */
export async function listen(handler) {
  const server = createServer(handler);
  await new Promise((ready) => server.listen(0, '127.0.0.1', ready));
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    close() {
      server.closeAllConnections();
      return new Promise((closed) => server.close(closed));
    },
  };
}

/** Serves HTML by path. `pages` is read on every request, so a test can change the app under the same address. */
export function servePages(pages) {
  return listen((request, response) => {
    const html = pages[new URL(request.url, 'http://127.0.0.1').pathname];
    response.writeHead(html === undefined ? 404 : 200, { 'content-type': 'text/html; charset=utf-8' });
    response.end(html === undefined ? 'Not found' : `<!doctype html>${html}`);
  });
}
