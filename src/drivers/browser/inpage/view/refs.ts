const refs = new WeakMap<Element, string>();
const elements = new Map<string, WeakRef<Element>>();

/** Refs are given in reading order at the first look, so a fresh load always gets the same ones. */
export function refOf(element: Element, firstRef: number): string {
  let ref = refs.get(element);
  if (!ref) {
    ref = `e${firstRef + elements.size + 1}`;
    refs.set(element, ref);
    elements.set(ref, new WeakRef(element));
  }
  return ref;
}

/** Plain text is numbered from here, so that the refs which a model reads stay short. */
const FIRST_TEXT_REF = 500_000;
const textRefs = new WeakMap<Element, number>();
const texts = new Map<string, WeakRef<Element>>();
let textCount = 0;

export function textRefOf(element: Element, firstRef: number): number {
  let number = textRefs.get(element);
  if (!number) {
    number = firstRef + FIRST_TEXT_REF + (textCount++ % FIRST_TEXT_REF);
    textRefs.set(element, number);
    texts.set(`e${number}`, new WeakRef(element));
  }
  return number;
}

export function elementByRef(ref: string): Element | null {
  const element = (elements.get(ref) ?? texts.get(ref))?.deref();
  return element?.isConnected ? element : null;
}
