import { describe, expect, it } from 'vitest';
import { explore } from '../../../src/tester/explore/explore.ts';
import { renderMap } from '../../../src/tester/explore/map.ts';
import { useSite } from '../../support/browser.ts';

const site = useSite();
const { signal } = new AbortController();

/** Serves the pages and explores them. `requests` has every request but those for the pages themselves. */
async function mapOf(pages, options = { readOnly: true }) {
  const requests = [];
  site.pages = new Proxy(pages, {
    get: (_, path) =>
      pages[path] ??
      ((request, response) => {
        if (path !== '/favicon.ico') requests.push(`${request.method} ${request.url}`);
        response.writeHead(204).end();
      }),
  });
  const map = await explore(() => site.browser.open(options), { signal });
  return {
    requests,
    text: renderMap(map),
    paths: map.screens.map(({ path }) => path.map(({ on }) => on.name).join(' > ')),
  };
}

describe('the explorer', () => {
  it("follows a header's invitation to submit something, and lists every field of the form", async () => {
    const names = ['Title', 'Author', 'Cuisine', 'Method', 'Source'];
    const fields = names.map(
      (name) => `<div class=field><label for=${name}>${name}</label><p><input id=${name}></div>`,
    );
    const { text } = await mapOf({
      '/': `<style>.field { border: 1px solid; padding: 8px }</style>
        <header><button onclick="box.showModal()">Submit a recipe</button></header><dialog id=box>${fields.join('')}</dialog>`,
    });
    for (const name of names) expect(text).toContain(`textbox "${name}"`);
  });

  it('maps a section of the navigation that holds nothing but a heading', async () => {
    const { paths } = await mapOf({
      '/': `<nav><button onclick="view.textContent = 'Your cart is empty'">Cart</button></nav><h1 id=view>Shop</h1>`,
    });
    expect(paths).toEqual(['', 'Cart']);
  });

  it('maps links, tabs, dialogs, menus and forms, and one record of a kind', async () => {
    const nav = '<nav><a href=/>Home</a> <a href=/rooms>Rooms</a> <a href=https://example.invalid>Blog</a></nav>';
    const rooms = ['Oak', 'Elm', 'Ash', 'Fir', 'Yew'];
    const { paths, text } = await mapOf({
      '/': `${nav}<div role=tablist><button role=tab onclick="panel.hidden = false">Reports</button></div>
        <div role=tabpanel id=panel hidden><h2>Usage</h2></div>
        <button onclick="box.showModal()">New booking</button>
        <dialog id=box><form><label>Day <input type=date required></label><button>Book</button></form></dialog>
        <button popovertarget=menu>More</button>
        <div popover role=menu id=menu><button role=menuitem>Print</button><button role=menuitem>Share</button></div>`,
      '/rooms': `${nav}<ul>${rooms.map((room, n) => `<li><h3>${room}</h3><a href=/rooms/${n}>Details</a>`).join('')}</ul>`,
      ...Object.fromEntries(rooms.map((room, n) => [`/rooms/${n}`, `${nav}<h1>${room}</h1><input aria-label=Note>`])),
    });
    expect(paths.toSorted()).toEqual(['', 'More', 'New booking', 'Reports', 'Rooms', 'Rooms > Details']);
    expect(text).toMatch(/^## \d\. button "New booking" \(\/\)$/m);
    expect(text).toContain('textbox "Day" (date, required)');
    expect(text).toContain('(4 more: "Elm", "Ash", "Fir", …)');
    expect(text).not.toMatch(/\be\d+\b/);
  });

  it('opens a draft as well as a finished record, and keeps charts in the map', async () => {
    const row = (status, n) => `<tr><td><a href=/reports/${n}>Report ${n}</a><td>${status}`;
    const { paths, text } = await mapOf({
      '/': `<table>${['Paid', 'Paid', 'Draft'].map(row).join('')}</table><canvas aria-label=Spending></canvas>`,
      '/reports/0': '<h1>Report</h1>',
      '/reports/2': '<h1>Report</h1><input aria-label=Amount>',
    });
    expect(paths).toEqual(['', 'Report 0', 'Report 2']);
    expect(text).toContain('img "Spending"');
  });

  it('presses nothing that submits or deletes, even with no guard under it', async () => {
    const button = (label) => `<button onclick="fetch('/pressed?' + this.innerHTML)">${label}</button>`;
    const labels = ['Delete', 'Clear all', 'Save', 'Approve', 'Add to cart', 'Log out', '删除', '提交', ''];
    const { requests, paths } = await mapOf(
      {
        '/': `${labels.map(button).join('<hr>')}${button('<svg class="lucide-trash-2" width=9 height=9></svg>')}
          <a href=/items/1/delete>Tidy</a> <a href=/logout>Leave</a>
          <form action=/sent><input aria-label=Title value=x><button>Go</button></form>
          <div><input aria-label=Task>${button('Add')}</div>
          <input type=checkbox aria-label=Done onchange="fetch('/ticked')">
          <button onclick="confirm('Sure?') && fetch('/confirmed')">Start over</button>
          <button onclick="box.showModal()">Edit</button><dialog id=box><input aria-label=Name>${button('Continue')}</dialog>`,
      },
      {},
    );
    expect(paths).toEqual(['', 'Edit']);
    expect(requests).toEqual([]);
  });

  it('lets no write out when a harmless-looking control sends one', async () => {
    const { requests } = await mapOf({
      '/': `<button onclick="fetch('/read'); fetch('/write', { method: 'DELETE' })">View</button>`,
    });
    expect(requests).toEqual(['GET /read']);
  });

  it('lets GraphQL queries through, and no mutation', async () => {
    const bodies = {
      query: { query: 'query Rooms($n: Int) { rooms(first: $n) { id } }' },
      batch: [{ query: '{ me { id } }' }],
      mutation: { query: 'mutation { clear }' },
      mixed: [{ query: '{ me { id } }' }, { query: 'query A { me } mutation B { clear }', operationName: 'B' }],
      other: { query: 'rooms' },
    };
    const { requests } = await mapOf({
      '/': `<script>for (const [name, body] of Object.entries(${JSON.stringify(bodies)}))
        fetch('/' + name, { method: 'POST', body: JSON.stringify(body) })</script>`,
    });
    expect(requests.toSorted()).toEqual(['POST /batch', 'POST /query']);
  });

  it('stops when the run does', async () => {
    site.pages = { '/': '<a href=/next>Next</a>' };
    const exploring = explore(() => site.browser.open({}), { signal: AbortSignal.abort(new Error('Stopped')) });
    await expect(exploring).rejects.toThrow('Stopped');
  });
});
