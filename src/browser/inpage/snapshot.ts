import { watchShadowRoots } from './view/dom.ts';
import { watchPasswords } from './view/passwords.ts';
import { READER } from './view/protocol.ts';
import { readDocument } from './view/read.ts';
import { elementByRef } from './view/refs.ts';

if (!(READER in globalThis)) {
  watchPasswords(document);
  watchShadowRoots(watchPasswords);
  const read = (origin: string, firstRef: number): string => JSON.stringify(readDocument(origin, firstRef));
  Object.defineProperty(globalThis, READER, { value: Object.freeze({ read, element: elementByRef }) });
}
