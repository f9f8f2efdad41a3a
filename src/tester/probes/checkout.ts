// A shop's checkout form shows only once something is in the cart.

import type { PageNode, PageState } from '../../schema/page.ts';
import { walk } from '../../schema/page-tree.ts';
import { isSeat, isUsable } from './forms/choices.ts';
import { formsOn } from './forms/find.ts';
import { sendsForms } from './forms/forms.ts';
import { firstTried, gather, type ProbeContext, recordProbe, type Visit } from './recorder.ts';
import { about, does } from './words.ts';

/** So many numbered buttons are a seating plan: a month has fewer days. */
const MIN_SEATS = 43;

const controlsOn = ({ root }: PageState): PageNode[] => [...walk(root)].filter((it) => isUsable(it) && !it.children);
const adderOn = (state: PageState): PageNode | undefined => controlsOn(state).find(({ name }) => does.addToCart(name));
const checkoutOn = (state: PageState): PageNode | undefined =>
  controlsOn(state).findLast(({ name }) => does.checkOut(name));

function seatOn(state: PageState): PageNode | undefined {
  const seats = controlsOn(state).filter(isSeat);
  return seats.length >= MIN_SEATS ? seats[0] : undefined;
}

/** Puts one thing in the cart and goes on to the checkout, if the spec is about buying. Gives that screen. */
export async function reachCheckout(context: ProbeContext, [start]: Visit[]): Promise<Visit[]> {
  if (!start || !sendsForms(context) || !about.purchase(context.spec.text)) return [];
  const shelves = start.screens.filter(({ state }) => adderOn(state) ?? seatOn(state));
  return gather(
    firstTried(context, ['checkout', 1], shelves, () => '').map((shelf) =>
      recordProbe(context, { ...start, screen: shelf }, async (recorder) => {
        const press = async (node: PageNode | undefined): Promise<void> => node && recorder.click(node);
        await press(seatOn(recorder.state));
        await press(adderOn(recorder.state));
        if (!checkoutOn(recorder.state))
          await press(controlsOn(recorder.state).find(({ name }) => about.cart(name) && !does.addToCart(name)));
        await press(checkoutOn(recorder.state));
        const { steps, state } = recorder;
        const screen = { path: steps, state, inFeature: true, covers: start.screen.covers };
        return formsOn(state).some(({ inputs }) => inputs.length > 0) ? [{ ...start, screen }] : [];
      }),
    ),
  );
}
