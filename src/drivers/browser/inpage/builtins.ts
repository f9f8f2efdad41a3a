// Page scripts share their realm with the app, which can replace a built-in method, or shadow one by naming a field
// `children` or an image `querySelector`. So scripts/page-script.mjs rewrites every `object.name` in a page script to
// `object[keyOf('name')]`, and the browser's own member is kept under that key before the app runs.

const OWNERS: object[] = [
  ...[EventTarget, Node, Element, HTMLElement, HTMLFormElement, Document].map(({ prototype }) => prototype),
  ...[Array, String, Map, Set, WeakMap, WeakSet].map(({ prototype }) => prototype),
  ...[Array, JSON, Number, Object, Reflect],
];

// Any property that is added to `RegExp.prototype` takes V8 off its fast path, which makes every regular expression of
// the page about six times slower. So its members are kept in a copy.
const { RegExp: NativeRegExp } = globalThis;
const regExpMembers: object = Object.create(null, Object.getOwnPropertyDescriptors(RegExp.prototype));
const { get: readMember } = Reflect;

/** The window's size and scroll position. Page scripts read them here, whatever the app declares under these names. */
export const viewport: object = {};
for (const name of ['innerWidth', 'innerHeight', 'scrollX', 'scrollY']) {
  const get = Object.getOwnPropertyDescriptor(window, name)?.get ?? ((): unknown => Reflect.get(window, name));
  Object.defineProperty(viewport, name, { get: get.bind(window) });
}

/** The key under which a page script reads the member `name`: a symbol if that is the name of a built-in. */
export function keyOf(name: string): string | symbol {
  const key = Symbol.for(`specgate.${name}`);
  if (key in Object.prototype) return key;
  const owners = OWNERS.filter((owner) => Object.hasOwn(owner, name));
  const isOfRegExp = name in regExpMembers;
  if ((owners.length === 0 && !isOfRegExp) || ['constructor', 'length', 'prototype'].includes(name)) return name;
  // Any other object gives its ordinary property of that name.
  const ordinary = {
    get(this: Record<string, unknown>): unknown {
      return isOfRegExp && this instanceof NativeRegExp ? readMember(regExpMembers, name, this) : this[name];
    },
  };
  if (!Reflect.defineProperty(Object.prototype, key, ordinary)) return name;
  for (const owner of owners) {
    Reflect.defineProperty(owner, key, { ...Object.getOwnPropertyDescriptor(owner, name), enumerable: false });
  }
  return key;
}
