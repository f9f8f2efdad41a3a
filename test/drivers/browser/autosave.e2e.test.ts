import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { useSite } from '../../support/browser.ts';

const site = useSite();

/** Serves an editor whose first save creates the record. `send` runs in an interval's tick, once the script `isDue` has set `due`. */
async function openEditor({ isDue, send }) {
  const saves = [];
  for (const path of ['/create', '/update']) {
    site.pages[path] = async (request, response) => {
      saves.push(`${path} ${await text(request)}`);
      await sleep(200);
      response.setHeader('content-type', 'text/html').end('<p>Saved</p>');
    };
  }
  const page =
    await site.open(`<form method="post" action="/create"><input name="title" aria-label="Title"><button>Save</button></form>
    <script>
      const [form] = document.forms;
      const saved = () => { form.action = '/update' };
      const send = (body) => { ${send} };
      let due = false;
      ${isDue}
      setInterval(() => { if (due) send(new URLSearchParams(new FormData(form))); due = false }, 10);
    </script>`);
  return { page, saves };
}

const FETCH = "fetch(form.action, { method: 'POST', body }).then(saved)";
const XHR = "const xhr = new XMLHttpRequest(); xhr.open('POST', form.action); xhr.onload = saved; xhr.send(body)";

test.each([
  ['fetch', FETCH],
  ['XMLHttpRequest', XHR],
])('an autosave by %s that falls due between two steps is answered before the step after them', async (_how, send) => {
  const { page, saves } = await openEditor({ send, isDue: 'form.oninput = () => { due = true };' });
  await page.do('fill', 'Title', 'Harvest');
  await page.do('wait', undefined, '0.1');
  await page.do('click', 'Save');
  expect(saves).toEqual(['/create title=Harvest', '/update title=Harvest']);
});

test('an autosave that falls due while the form is being submitted does not create the record again', async () => {
  const { page, saves } = await openEditor({ send: FETCH, isDue: 'onbeforeunload = () => { due = true };' });
  await page.do('fill', 'Title', 'Harvest');
  await page.do('click', 'Save');
  expect(saves).toEqual(['/create title=Harvest']);
});

test('a step that types waits for an editor that polls its form for changes, and for the save that follows', async () => {
  const isDue = `const read = () => [...new FormData(form)].join();
    let last = read();
    setInterval(() => { const now = read(); if (now !== last) setTimeout(() => send(new URLSearchParams(new FormData(form))), 100); last = now }, 400);`;
  const { page, saves } = await openEditor({ send: FETCH, isDue });
  await page.do('fill', 'Title', 'Harvest');
  expect(saves).toEqual(['/create title=Harvest']);
});
