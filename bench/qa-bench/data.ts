// The data folder, which is no part of this repository:
//   seed.json                 optional: [{ path, body }], posted to Gitea's API after the example's own seed
//   AREA/spec.md              the task, which is all that the tester sees
//   AREA/ground-truth.json    { bugs: [...] }, the confirmed bugs
//   AREA/known-invalid.json   { bugs: [...] }, the rejected claims
//   AREA/reproduced.json      { "POSITION": true or false } for each confirmed bug, counted from 1, on this Gitea

import { existsSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { parseJson } from '../../src/project/files/json.ts';
import { readText } from '../../src/utils/disk.ts';
import { InputError } from '../../src/utils/errors.ts';

export interface Area {
  name: string;
  /** Its part of the data folder. */
  data: string;
  /** The Specgate project in which it is tested. */
  project: string;
}

export interface Labels {
  bugs: object[];
  invalid: object[];
  /** For each of `bugs`: it still reproduces. */
  reproduced: boolean[];
}

export async function areasIn(folder: string, out: string, only: string | undefined): Promise<Area[]> {
  const names = existsSync(folder) ? await readdir(folder) : [];
  const known = names.filter((name) => existsSync(join(folder, name, 'spec.md')));
  if (known.length === 0) throw new InputError(`${folder} holds no area, such as labels/spec.md.`);
  return (only?.split(',') ?? known).map((name) => {
    if (!known.includes(name)) throw new InputError(`There is no area "${name}". Choose from: ${known.join(', ')}.`);
    return { name, data: resolve(folder, name), project: join(out, name) };
  });
}

export async function readJson<T>(path: string): Promise<T> {
  return parseJson(await readText(path)).value as T;
}

export async function readLabels({ data }: Area): Promise<Labels> {
  const list = async (file: string): Promise<object[]> => (await readJson<{ bugs: object[] }>(join(data, file))).bugs;
  const path = join(data, 'reproduced.json');
  const [bugs, verdicts] = [await list('ground-truth.json'), await readJson<Record<string, unknown>>(path)];
  const reproduced = bugs.map((_, at) => {
    const verdict = verdicts[at + 1];
    if (typeof verdict !== 'boolean') throw new InputError(`${path} does not say whether bug ${at + 1} reproduces.`);
    return verdict;
  });
  return { bugs, invalid: await list('known-invalid.json'), reproduced };
}
