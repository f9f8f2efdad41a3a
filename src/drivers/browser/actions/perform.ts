import type { Action, ActionKind } from '../../../schema/step.ts';
import { elementOf } from '../snapshot.ts';
import { enter, setChecked, upload } from './fields.ts';
import { press } from './keys.ts';
import { goBack, goTo, reload, resize, setOffline, wait } from './navigation.ts';
import { click, drag, hover, moveAway } from './pointer.ts';
import { scroll } from './scroll.ts';
import { tryFastPath } from './shortcuts.ts';
import { gone, type Handle, type Stage, unsupported } from './stage.ts';

/** Actions after which the mouse stays where it is: a hover must last until it has been read, or acted on with the keyboard. */
const KEEPS_MOUSE = new Set<ActionKind>(['hover', 'wait']);

/** Does the action. The caller waits for the page to settle. */
export async function perform(action: Action<string>, stage: Stage): Promise<void> {
  if (!(await tryFastPath(action, stage))) await act(action, stage);
  if (!KEEPS_MOUSE.has(action.do)) await moveAway(stage);
}

async function act({ do: kind, on, to, value = '' }: Action<string>, stage: Stage): Promise<void> {
  const control = async (ref = on): Promise<Handle> => {
    if (!ref) throw unsupported(`"${kind}" needs a control to act on.`);
    const handle = await elementOf(stage.tabs.page, ref);
    if (!handle) throw gone();
    return handle;
  };
  switch (kind) {
    case 'click':
      return click(stage, await control());
    case 'doubleClick':
      return click(stage, await control(), { clickCount: 2 });
    case 'rightClick':
      return click(stage, await control(), { button: 'right' });
    case 'hover':
      return hover(stage, await control());
    case 'fill':
    case 'type':
    case 'select':
    case 'pickDate':
    case 'slide':
      return enter(stage, await control(), kind, value);
    case 'check':
    case 'uncheck':
      return setChecked(stage, await control(), kind === 'check');
    case 'drag':
      return drag(stage, await control(), await control(to ?? ''));
    case 'press':
      return press(stage, on ? await control() : undefined, value);
    case 'upload':
      return upload(stage, await control(), value);
    case 'goto':
      return goTo(stage, value);
    case 'back':
      return goBack(stage);
    case 'reload':
      return reload(stage);
    case 'wait':
      return wait(stage, value);
    case 'network':
      return setOffline(stage, value === 'offline');
    case 'resize':
      return resize(stage, value);
    case 'scroll':
      return scroll(stage, value);
    case 'switchUser':
    case 'openEmailLink':
    case 'fillEmailCode':
    case 'fillTotp':
      throw unsupported(`The tester does "${kind}" by means of other actions.`);
    default:
      return kind satisfies never;
  }
}
