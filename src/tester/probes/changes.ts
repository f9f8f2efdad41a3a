import type { PageNode, PageState } from '../../schema/page.ts';
import type { Action, Expectation } from '../../schema/step.ts';
import { clip } from '../../utils/text.ts';
import { routeOf } from '../explore/feature.ts';
import { isSafe } from '../explore/safety.ts';
import { type Place, placesOf, recordOf, titlesOf } from '../page/places.ts';
import { UNIQUE_WORD } from '../values.ts';
import { formsOn } from './forms/find.ts';
import { optionsOf } from './lists/controls.ts';
import {
  firstTried,
  gather,
  type ProbeCheck,
  type ProbeContext,
  type ProbeRecorder,
  pageName,
  recordProbe,
  type Visit,
} from './recorder.ts';
import { spoken } from './response.ts';
import { does, holds, says } from './words.ts';

const MAX_CHANGES = 2;

/** Follows a link of the navigation and goes back. Gives the link's name, or nothing if the page has no such link. */
export async function leaveAndReturn(recorder: ProbeRecorder): Promise<string | undefined> {
  const { url } = recorder.state;
  const link = wayOut(recorder.state);
  if (!link) return undefined;
  await recorder.click(link);
  if (recorder.state.url === url) return undefined;
  await recorder.take({ do: 'back' });
  return recorder.state.url === url ? clip(link.name, 60) : undefined;
}

function wayOut({ root, url, behind }: PageState): PageNode | undefined {
  const leadsOut = ({ href, states, name }: PageNode): boolean =>
    !!name && !!href?.startsWith('/') && routeOf(href) !== routeOf(url) && !states?.includes('new-tab');
  const links = behind ? [] : placesOf(root).filter((place) => leadsOut(place.node) && isSafe(place));
  return links.find(({ within }) => within === 'navigation')?.node;
}

/**
 * Expects a change to a record to outlast a visit to another page. Only changes that stay in the browser are tested:
 * one that is sent to a server is stopped, since the record is not the probe's own.
 */
export async function probeChanges(context: ProbeContext, visits: Visit[]): Promise<ProbeCheck[]> {
  if (!context.rules.has('consistent')) return [];
  const pages = visits.filter(({ screen: { state } }) => wayOut(state) && settingOn(state));
  const keyOf = ({ screen }: Visit): string => routeOf(screen.state.url);
  return gather(
    firstTried(context, ['change', MAX_CHANGES], pages, keyOf).map((visit) =>
      recordProbe(context, { ...visit, readOnly: true }, (recorder) =>
        recorder.unlessItWrites(() => changeAndReturn(context, recorder)),
      ),
    ),
  );
}

async function changeAndReturn({ claimOf }: ProbeContext, recorder: ProbeRecorder): Promise<ProbeCheck[]> {
  const { attempt } = recorder;
  const place = settingOn(recorder.state);
  const change = place && (await changeOf(recorder, place.node));
  if (!place || !change) return [];
  const [action, kept] = change;
  await recorder.take(action);
  const record = recordOf(place);
  // Outside a record, only the app's own word tells a saved change from a choice of what to show.
  const isSaved = record !== undefined || spoken(attempt.history).some(says.success);
  if (!isSaved || !attempt.check(kept).holds) return [];
  const other = await leaveAndReturn(recorder);
  if (other === undefined || !action.on || !attempt.find(action.on)) return [];
  const name = clip((record && titlesOf(record)[0]) || place.node.value || place.node.name, 60);
  return recorder.failed(claimOf('staysChanged', name, pageName(recorder.state), other), kept);
}

async function changeOf(recorder: ProbeRecorder, node: PageNode): Promise<[Action, Expectation] | undefined> {
  const { on } = recorder.attempt.record(node.ref ?? '');
  if (node.role === 'switch') {
    const isOn = node.states?.includes('checked');
    const kept: Expectation = { expect: 'state', on, value: 'checked', ...(isOn && { not: true }) };
    return [recorder.stepFor(isOn ? 'uncheck' : 'check', node), kept];
  }
  const values = node.role === 'slider' ? [node.field?.max, node.field?.min] : await optionsOf(recorder, node);
  const value = values.find((other) => other && other !== node.value && !does.destroy(other));
  if (!value) return undefined;
  return [recorder.stepFor(node.role === 'slider' ? 'slide' : 'select', node, value), { expect: 'value', on, value }];
}

/** A slider, switch or select that takes effect at once: the page has no button to save it, and it is no filter. */
function settingOn(state: PageState): Place | undefined {
  const places = placesOf(state.root);
  if (formsOn(state).some(({ inputs }) => inputs.length > 0) || places.some(({ node }) => does.save(node.name)))
    return undefined;
  const settings = places.filter((place) => {
    const { role, name, value = '', field, states } = place.node;
    if (states?.includes('disabled') || place.within || UNIQUE_WORD.test(recordOf(place)?.name ?? '')) return false;
    if (role === 'slider' || role === 'switch') return recordOf(place) !== undefined && !holds.query(name);
    const isOfRecord = recordOf(place) !== undefined || routeOf(state.url).includes('*');
    return field?.type === 'select' && isOfRecord && value !== '' && !holds.query(name) && !holds.everything(value);
  });
  return settings.find(({ node }) => node.role === 'slider') ?? settings[0];
}
