import { expect, test } from 'vitest';
import { pagerOf } from '../../../src/tester/replay/paging.ts';

function turns(url, control, direction, group = '') {
  const children = [{ role: control.href ? 'link' : 'button', ref: 'e1', ...control }];
  const root = { role: 'page', name: '', children: [{ role: 'navigation', name: group, children }] };
  return pagerOf({ url, root }, direction) !== undefined;
}

test.each([
  ['a link to the following number, in any language', '/notes', { name: 'Weiter', href: '/notes?page=2' }, 1],
  ['a number in the path', '/notes/page/2/', { name: '3', href: '/notes/page/3/' }, 1],
  ['a cursor', '/notes', { name: 'Next ›', href: '/notes?after=abc' }, 1],
  ['a button that says "page"', '/notes', { name: 'Go to next page' }, 1],
  ['a button among pagination', '/notes', { name: 'Next' }, 1, 'Pagination'],
  ['the way back to an address with no number', '/notes?page=2', { name: 'Previous', href: '/notes' }, -1],
])('%s turns the page', (_what, url, control, direction, group = '') => {
  expect(turns(url, control, direction, group)).toBe(true);
});

test.each([
  ["a wizard's button", '/order', { name: 'Next' }],
  ["a wizard's link", '/order', { name: 'Next', href: '/order?step=2' }],
  ['a page of another list', '/notes', { name: 'More', href: '/users?page=2' }],
  ['the last page', '/notes', { name: 'Last', href: '/notes?page=9' }],
  ['a disabled button', '/notes', { name: 'Next page', states: ['disabled'] }],
])('%s does not turn to the next page', (_what, url, control) => {
  expect(turns(url, control, 1)).toBe(false);
});
