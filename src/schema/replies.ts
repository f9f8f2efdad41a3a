// What a model replies at each of the tester's stages. A schema's title names its stage.

import * as Type from 'typebox/type';
import { ITEM_CLASSES } from './check.ts';
import { closed, oneOf, optional, text } from './fields.ts';
import { FindingKind, Severity } from './finding.ts';
import { askedSteps } from './steps/reply.ts';

const DraftFlow = closed({ goal: Type.String({ minLength: 1 }), user: optional(text()) });
export type DraftFlow = Type.Static<typeof DraftFlow>;

export function flowsReply(maxItems: number): object {
  return closed({ flows: Type.Array(DraftFlow, { maxItems }) }, { title: 'flows' });
}

export const WalkReply = closed(
  { learnt: optional(text()), noticed: optional(text()), steps: askedSteps(['find']) },
  { title: 'walk' },
);
export type WalkReply = Type.Static<typeof WalkReply>;

const DraftCheck = closed({
  text: Type.String({ minLength: 1 }),
  class: oneOf(ITEM_CLASSES),
  expected: Type.String({ minLength: 1 }),
  sentence: Type.Integer(),
  rule: optional(text()),
  note: optional(Type.Integer()),
  screen: optional(Type.Integer()),
  how: optional(text()),
  user: optional(text()),
  alone: optional(Type.Boolean()),
  needs: optional(Type.Integer()),
});
export type DraftCheck = Type.Static<typeof DraftCheck>;

export function checklistReply(maxItems: number): object {
  return closed({ checks: Type.Array(DraftCheck, { maxItems }) }, { title: 'checklist' });
}

export const ConfirmReply = closed(
  { reason: text(), shown: Type.Boolean(), demand: oneOf(['stated', 'essential', 'customary', 'invented']) },
  { title: 'confirm' },
);
export type ConfirmReply = Type.Static<typeof ConfirmReply>;

const Group = closed({
  checks: Type.Array(Type.Integer(), { maxItems: 200 }),
  title: Type.String({ minLength: 1 }),
  kind: FindingKind,
  severity: Severity,
});

export const TriageReply = closed({ findings: Type.Array(Group, { maxItems: 200 }) }, { title: 'triage' });
export type TriageReply = Type.Static<typeof TriageReply>;

export const HealReply = closed({ reason: text(), candidate: Type.Integer({ minimum: 0 }) }, { title: 'heal' });
export type HealReply = Type.Static<typeof HealReply>;

export const JudgeReply = closed(
  {
    reason: text(),
    holds: Type.Boolean(),
    parts: optional(Type.Array(Type.Integer(), { maxItems: 100 })),
    anyOrder: optional(Type.Boolean()),
  },
  { title: 'judge' },
);
export type JudgeReply = Type.Static<typeof JudgeReply>;
