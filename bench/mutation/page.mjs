// Code that runs in the browser. Each function is sent there as text, so it may use nothing else of this module.

/** Turns on the mutant that the address names, and notes each input of the user in the session storage. */
export function setUpPage() {
  const activeMutant = new URLSearchParams(location.search).get('mutant') ?? sessionStorage.mutant;
  sessionStorage.mutant = activeMutant;
  // Stryker throws once a mutant has run this often, which ends an endless loop.
  globalThis.__stryker__ = { activeMutant, hitCount: 0, hitLimit: 200_000 };
  if (activeMutant !== 'record') return;

  const note = (input) => {
    sessionStorage.inputs = JSON.stringify([...JSON.parse(sessionStorage.inputs ?? '[]'), input]);
  };
  const pathOf = (element) =>
    element.parentElement
      ? [...pathOf(element.parentElement), [...element.parentElement.children].indexOf(element)]
      : [];
  note({ type: 'load' });
  for (const type of ['pointerdown', 'keydown', 'input']) {
    const listener = ({ target, key }) => {
      // A click on a tick box causes its input event, and a typed character is in the field's next value.
      if ((type === 'input' && target.type === 'checkbox') || (type === 'keydown' && key !== 'Escape')) return;
      if (type === 'input' && target.ariaHidden) return;
      note({ type, key, path: pathOf(target), tag: target.tagName, value: target.value });
    };
    addEventListener(type, listener, true);
  }
}

/**
 * Plays recorded inputs in a frame, as synthetic events. It gives what the page showed after each, and the mutants whose
 * code ran. With `expected`, it stops at the first page that differs.
 */
export async function playInputs({ mutant, inputs, expected }) {
  localStorage.clear();
  const frame = Object.assign(document.createElement('iframe'), { hidden: true });
  const [shown, covered] = [[], new Set()];

  function play({ type, key, path, tag, value }, page) {
    const target = path.reduce((parent, index) => parent?.children[index], page.document.documentElement);
    if (target?.tagName !== tag) return false;
    const send = (Kind, name, more) =>
      target.dispatchEvent(new Kind(name, { bubbles: true, cancelable: true, ...more }));
    if (type === 'input') {
      // React listens to the element's own setter, and ignores a value that is set through it.
      Reflect.set(Object.getPrototypeOf(target), 'value', value, target);
      for (const name of ['input', 'change']) send(page.Event, name);
    } else if (type === 'keydown') send(page.KeyboardEvent, type, { key });
    else send(page.MouseEvent, 'click');
    return true;
  }

  /** The text and the states of all that is not hidden. It needs no layout, which would take most of the time. */
  function read(node) {
    if (!node.tagName) return node.data;
    if (node.hidden || node.matches('dialog:not([open]), script, style')) return '';
    const states = [node.value, node.checked, node.disabled, node.ariaCurrent, node.ariaInvalid, node.ariaLabel];
    return `<${states}>${[...node.childNodes].map(read).join('')}`;
  }

  for (const input of inputs) {
    let isPlayed = true;
    if (input.type === 'load') {
      const loaded = new Promise((resolve) => frame.addEventListener('load', resolve, { once: true }));
      if (frame.isConnected) frame.contentWindow.location.reload();
      else document.body.append(Object.assign(frame, { src: `/?mutant=${mutant}` }));
      await loaded;
    } else isPlayed = play(input, frame.contentWindow);
    // A change of the hash, and React's effects, each take a turn of the event loop.
    for (let turn = 0; turn < 3; turn++) await new Promise((resolve) => setTimeout(resolve));
    for (const id of Object.keys(frame.contentWindow.__stryker__?.mutantCoverage?.static ?? {})) covered.add(id);
    shown.push(isPlayed ? frame.contentWindow.location.hash + read(frame.contentDocument.body) : null);
    if (expected && shown.at(-1) !== expected[shown.length - 1]) break;
  }
  frame.remove();
  return { shown, covered: [...covered] };
}
