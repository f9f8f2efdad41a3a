import rules from '../../../src/tester/rules.json' with { type: 'json' };
import { specOf, testerOn } from '../../support/tester.ts';

/**
 * A list with a form in a dialog, all in the page's memory. `refuse` is an expression over the values `v` and the saved
 * `rows` that gives a complaint. A `careful` app also says that it has saved, and asks before it deletes.
 */
export function listApp({ title, fields, button = 'Save', refuse = 'false', careful = false, saved = 'Saved.' }) {
  const inputs = Object.entries(fields).map(
    ([label, type], index) => `<p><label>${label} <input name="${'abcdef'[index]}" type="${type}"></label></p>`,
  );
  return `<title>App</title><main><h1>App</h1><p role="status"></p><button id="open">New</button>
    <ul><li>Seed entry <button onclick="fetch('/delete-seed')">Delete</button></li></ul></main>
    <dialog aria-label="${title}"><form novalidate>${inputs.join('')}<p role="alert"></p><button>${button}</button></form></dialog>
    <script>
      const $ = (selector) => document.querySelector(selector);
      const [rows, today] = [[], new Date().toLocaleDateString('sv')];
      $('#open').onclick = () => { $('form').reset(); $('[role=status]').textContent = ''; $('dialog').showModal(); };
      $('form').onsubmit = (event) => {
        event.preventDefault();
        const v = Object.fromEntries(new FormData(event.target));
        if (($('[role=alert]').textContent = (${refuse}) || '')) return;
        rows.push(v);
        const row = $('ul').appendChild(document.createElement('li'));
        row.append(Object.values(v).join(' · ') + ' ');
        row.appendChild(Object.assign(document.createElement('button'), { textContent: 'Delete' })).onclick = () => {
          if (!${careful} || confirm('Delete it?')) row.remove();
        };
        $('dialog').close();
        if (${careful}) $('[role=status]').textContent = '${saved}';
      };
    </script>`;
}

/** Runs the tester with probes on, and by default with no model, on one page. */
export async function probed(site, html, { settings = {}, handler = undefined, ...assignment } = {}) {
  site.pages['/'] = html;
  const tester = await testerOn(site, handler, {
    settings: { probes: true, disabledRules: ['narrow-screens'], ...settings },
  });
  return tester.test({ spec: specOf('People keep a list.'), ...assignment });
}

/** Each check as "verdict rule", sorted. */
export const verdictsOf = ({ checks }) => checks.map(({ verdict, source }) => `${verdict} ${source.ref}`).sort();

/** Settings that switch off every other rule, so that a test pays only for the probes that it is about. */
export const only = (...ids) => ({ disabledRules: rules.map(({ id }) => id).filter((id) => !ids.includes(id)) });
