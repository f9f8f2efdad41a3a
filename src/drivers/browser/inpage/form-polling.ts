// Some editors notice a change by reading their form on an interval, and then save it. What such a tick starts is the
// answer to the typing, so the step waits for it. Otherwise the machine's speed would decide whether the record exists yet.

import { realTimeout } from './timers.ts';
import { work } from './work.ts';

/** A form that is read less often than this is not waited for. */
const MAX_INTERVAL_MS = 1500;

/** The content of each form that the page reads by itself, when it last did. */
const polled = new WeakMap<EventTarget, string>();
let onTick: (() => void) | undefined;

export function trackFormPolling(): void {
  addEventListener('input', awaitTick, true);
  // `new FormData(form)` fires this event.
  addEventListener('formdata', noteRead as EventListener, true);
}

function awaitTick({ target }: Event): void {
  const form = target instanceof Element && target.closest('form');
  if (!form || !polled.has(form)) return;
  onTick?.();
  const end = work.start('form polling');
  const giveUp = realTimeout(() => {
    polled.delete(form);
    end();
  }, MAX_INTERVAL_MS);
  onTick = () => {
    clearTimeout(giveUp);
    end();
  };
}

function noteRead({ target: form, formData }: FormDataEvent): void {
  const isTick = work.inBackground;
  // The first read, to which later ones are compared, is part of the page's load.
  if (!form || !(isTick || work.inputs === 0)) return;
  const content = [...formData].join();
  const hasChanged = polled.has(form) && polled.get(form) !== content;
  polled.set(form, content);
  if (!isTick) return;
  if (hasChanged && work.inputs > 0) work.inBackground = false;
  onTick?.();
}
