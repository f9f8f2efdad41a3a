// Compares the options of a select with the ones that are expected.

import { fold } from '../text.ts';

const PROMPT = /^(?:-+|(?:please )?(?:select|choose|pick)\b|请选择)/i;

/** An option may have an emoji before its name, and a count or a price after it. "Small" is not "Extra small". */
function isOption(option: string, name: string): boolean {
  const [shown, wanted] = [option, name].map((text) => fold(text).replace(/^[^\p{L}\d{]+(?=\p{L})/u, '')) as [
    string,
    string,
  ];
  return shown.startsWith(wanted) && /^(?:$|\s*[(·|:]| - | [$€£¥])/.test(shown.slice(wanted.length));
}

/** The names that no option has, and the options that no name stands for, without a first one such as "Choose…". */
export function compareOptions(options: string[], names: string[]): { missing: string[]; others: string[] } {
  const choices = options.filter((option, index) => index > 0 || !PROMPT.test(option));
  return {
    missing: names.filter((name) => !options.some((option) => isOption(option, name))),
    others: choices.filter((option) => !names.some((name) => isOption(option, name))),
  };
}
