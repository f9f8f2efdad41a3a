import { expect, test } from 'vitest';
import { reuse } from '../../../src/tester/plan/reuse.ts';
import { paragraphsOf, sentencesOf } from '../../../src/tester/plan/sentences.ts';

const ID = { model: 'm', prompts: 'p', knowledge: 'k', settings: 's' };
const sentences = (text) => sentencesOf({ paragraphs: [{ text: 'Visitors see a list.' }, { text }] });

/** What is reused when the second paragraph, whose first sentence a check cites, is edited. */
function edited(before, after, tester = ID) {
  const old = sentences(before);
  const source = { kind: 'spec', quote: old[1].text, paragraph: old[1].paragraph };
  const checks = [{ id: 'c-1', source, recording: { steps: [] } }];
  return reuse({ stored: [{ tester, paragraphs: paragraphsOf(old), checks }] }, sentences(after), ID);
}

test.each([
  ['After paying, a visitor gets a receipt.', 'After paying a visitor gets a receipt'],
  ['A visitor who orders recieves a confirmation.', 'A visitor who orders receives a confirmation.'],
  ['A visitor can place an order.', 'Visitors are able to place orders.'],
  ['A member books a room; it is then taken.', 'A member books a room. It is then taken.'],
  ['After paying, a visitor gets a receipt. It is a PDF.', 'After paying a visitor gets the receipt. It is a PDF.'],
  ['读者借书后，库存减少。', '读者借书后库存减少。'],
])('"%s" keeps its check, and needs no model, as "%s"', (before, after) => {
  const { checks, unwritten } = edited(before, after);
  expect(checks).toMatchObject([{ id: 'c-1', recording: {}, source: { paragraph: sentences(after)[1].paragraph } }]);
  expect(sentences(after).map(({ text }) => text)).toContain(checks[0].source.quote);
  expect(unwritten).toEqual([]);
});

test.each([
  ['A visitor can place an order.', 'A visitor can place an order. An admin can refund it.'],
  ['A visitor can place an order.', 'A visitor can place an order and track its delivery online.'],
])('"%s" keeps its check, and needs more, as "%s"', (before, after) => {
  expect(edited(before, after)).toMatchObject({ checks: [{ id: 'c-1' }], unwritten: [expect.any(String)] });
});

test.each([
  ['A page lists 10 orders.', 'A page lists 20 orders.'],
  ['A fee of 1.5 is added.', 'A fee of 15 is added.'],
  ['A guest can delete orders.', 'A guest cannot delete orders.'],
])('the check of "%s" is dropped for "%s"', (before, after) => {
  expect(edited(before, after)).toMatchObject({ checks: [], orphans: [], unwritten: [expect.any(String)] });
});

test('the check of a sentence that was rewritten whole stays until a model writes another', () => {
  const { checks, orphans } = edited('A visitor can ask for help.', 'Customers may request assistance.');
  expect([checks.length, orphans.length]).toEqual([0, 1]);
});

test.each([
  [{ prompts: 'older' }, 1, /--fresh/],
  [{ knowledge: 'older', settings: undefined }, 1, /--fresh/],
  [{ settings: 'other' }, 0, /^$/],
  [{ model: 'other' }, 0, /^$/],
])('a lock whose tester differs by %j keeps %i recordings', (difference, count, note) => {
  const { checks, notes } = edited('Orders ship.', 'Orders ship.', { ...ID, ...difference });
  expect(checks).toHaveLength(count);
  expect(notes.join()).toMatch(note);
});

test('a fresh checklist says that it leaves out the checks that were written for faults', () => {
  const stored = [{ tester: ID, paragraphs: [], checks: [{ id: 'c-1' }, { id: 'm-1' }] }];
  expect(reuse({ stored, fresh: true }, sentences('A visitor can order.'), ID).notes).toEqual([
    expect.stringContaining('leaves out 1 check that --mutate --update wrote'),
  ]);
});
