import { table } from '../../src/reporters/markdown.ts';
import { count, sum } from '../../src/utils/group.ts';

/** `findings` is the sum of the four counts after it. */
interface Tally {
  labelled: number;
  reproduced: number;
  findings: number;
  correct: number;
  invalid: number;
  duplicates: number;
  neither: number;
}

export interface AreaScore extends Tally {
  name: string;
  isComplete: boolean;
  tokens: number;
}

/** `B1`, `B2` and so on. */
export function labelNames(letter: string, entries: unknown[]): string[] {
  return entries.map((_, at) => `${letter}${at + 1}`);
}

/** Each label counts for one finding. A match with a bug that no longer reproduces is neither right nor wrong. */
export function tally(matches: (string | null)[], reproduced: boolean[]): Tally {
  const bugs = labelNames('B', reproduced).filter((_, at) => reproduced[at]);
  const counted = matches.filter((name) => name !== null && (name.startsWith('X') || bugs.includes(name)));
  const distinct = new Set(counted).size;
  const correct = count(bugs, (name) => counted.includes(name));
  return {
    ...{ labelled: reproduced.length, reproduced: bugs.length, findings: matches.length },
    ...{ correct, invalid: distinct - correct, duplicates: counted.length - distinct },
    neither: matches.length - counted.length,
  };
}

const COLUMNS = {
  labelled: 'Labelled bugs',
  reproduced: 'Reproduce',
  findings: 'Findings',
  correct: 'Correct',
  invalid: 'Known invalid',
  duplicates: 'Duplicates',
  neither: 'Match neither',
  tokens: 'Tokens',
} as const;

export function scoreTable(areas: AreaScore[]): string {
  const percent = (part: number, whole: number): string => (whole ? `${((100 * part) / whole).toFixed(1)}%` : 'n/a');
  function row(name: string, some: AreaScore[]): string[] {
    const total = (key: keyof typeof COLUMNS): number => sum(some.map((area) => area[key]));
    return [
      some.every(({ isComplete }) => isComplete) ? name : `${name} (incomplete)`,
      percent(total('correct'), total('reproduced')),
      percent(total('correct'), total('correct') + total('invalid')),
      ...Object.keys(COLUMNS).map((key) => String(total(key as keyof typeof COLUMNS))),
    ];
  }
  const rows = [...areas.map((area) => row(area.name, [area])), ...(areas.length > 1 ? [row('total', areas)] : [])];
  return table({ rows: [['Area', 'Recall', 'Precision', ...Object.values(COLUMNS)], ...rows], words: 1 });
}
