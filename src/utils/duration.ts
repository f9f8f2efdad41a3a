const UNITS = { s: 1, m: 60, h: 3600, d: 86_400, w: 604_800 };
const DURATION = /^(\d*\.?\d+)\s*(ms|s(?:ec(?:ond)?s?)?|m(?:in(?:ute)?s?)?|h(?:(?:ou)?rs?)?|d(?:ays?)?|w(?:eeks?)?)?$/;
const MAX_SECONDS = 366 * UNITS.d;

/** Reads "90", "5 minutes" or "2 days". An empty text is one second. Nothing for any other text, or for over a year. */
export function secondsIn(text: string): number | undefined {
  const [, amount, unit = 's'] = DURATION.exec(text.trim().toLowerCase() || '1') ?? [];
  const seconds = Number(amount) * (unit === 'ms' ? 0.001 : UNITS[unit[0] as keyof typeof UNITS]);
  return seconds <= MAX_SECONDS ? seconds : undefined;
}
