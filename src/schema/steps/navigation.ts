// Actions on the browser, not on a control.

import { oneOf, text } from '../fields.ts';
import { action, words } from './kind.ts';

export const NAVIGATION = {
  goto: action({
    summary: "Goes to a path in the app, keeping its in-memory state where the app's router allows.",
    prompt: 'path',
    fields: { value: text('The path.') },
    main: 'value',
    describe: ({ value }) => `Go to ${value}`,
  }),
  back: action({ summary: 'Goes back one page.', prompt: '', fields: {}, describe: () => 'Go back' }),
  reload: action({ summary: 'Reloads the page.', prompt: '', fields: {}, describe: () => 'Reload the page' }),
  switchUser: action({
    summary: 'Continues as another user.',
    prompt: 'name',
    fields: { value: text("The user's name in the settings.") },
    main: 'value',
    describe: ({ value }) => `Continue as ${value}`,
  }),
  wait: action({
    summary: "Lets time pass on the page's clock.",
    prompt: 'seconds, or "2 days": moves the clock',
    fields: { value: text('The number of seconds, or a time such as "90 minutes" or "2 days".') },
    main: 'value',
    describe: ({ value }) => `Wait ${value}${/[a-z]/i.test(value) ? '' : ' s'}`,
  }),
  network: action({
    summary: "Cuts the browser's connection, or restores it.",
    prompt: 'offline, online',
    fields: { value: oneOf(['offline', 'online'], 'The state of the connection.') },
    main: 'value',
    describe: ({ value }) => `Go ${value}`,
  }),
  resize: action({
    summary: 'Sets the size of the viewport.',
    prompt: '375x700',
    fields: { value: text('The size, as WIDTHxHEIGHT.') },
    main: 'value',
    describe: ({ value }) => `Resize the window to ${value}`,
  }),
  scroll: action({
    summary: 'Scrolls a list that loads or draws its rows as one scrolls.',
    prompt: 'to a text, or top or bottom; only for lists that load or draw rows as one scrolls',
    fields: { value: words('A text to scroll to, or "top" or "bottom".') },
    main: 'value',
    describe: ({ value }) => `Scroll to ${value === 'top' || value === 'bottom' ? `the ${value}` : `"${value}"`}`,
  }),
};
