import type { TesterId } from '../../schema/check.ts';
import { digest } from '../../utils/digest.ts';
import { InputError } from '../../utils/errors.ts';
import { RECORDING_PROMPTS } from '../prompts.ts';
import catalogue from '../rules.json' with { type: 'json' };
import type { Rule, TesterSetup } from '../types.ts';

/** The rules in force. A team's rule replaces the catalogue's of the same id. */
export function rulesOf({ rules, settings }: Pick<TesterSetup, 'rules' | 'settings'>): Rule[] {
  const all = new Map([...(catalogue as Rule[]), ...rules].map((rule) => [rule.id, rule]));
  const unknown = settings.disabledRules.find((id) => !all.has(id));
  if (unknown !== undefined) {
    throw new InputError(
      `The settings switch off a rule "${unknown}", but the rules are: ${[...all.keys()].join(', ')}.`,
    );
  }
  return [...all.values()].filter(({ id }) => !settings.disabledRules.includes(id));
}

export function testerIdOf(setup: TesterSetup): TesterId {
  const { lean, vision, maxChecks, probes, disabledRules } = setup.settings;
  const notes = setup.knowledge.map(({ text }) => text);
  // Left out when there are none, so that the digests in existing locks still match.
  const instructions = setup.model?.instructions ? [setup.model.instructions] : [];
  return {
    model: setup.model?.name ?? null,
    prompts: digest([...RECORDING_PROMPTS, lean, vision, maxChecks, probes, ...instructions]),
    knowledge: digest([rulesOf(setup), notes]),
    settings: digest([lean, vision, maxChecks, probes, disabledRules, setup.rules, notes, ...instructions]),
  };
}
