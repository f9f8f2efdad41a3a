import { runAction } from './github/run-action.ts';
import { onInterrupt } from './pipeline/interrupt.ts';

process.exitCode = await runAction(onInterrupt());
