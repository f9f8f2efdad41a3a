// Plants one bug at a time in a fixture, replays its lock with no model, and counts the findings that the bug gives.
// npm run bench:findings -- [--changes x,y] [--fixtures a,b] [--workers N] [--keep FOLDER]

import { cp } from 'node:fs/promises';
import { join } from 'node:path';
import { CHANGES } from '../fixtures/versions/catalogue.mjs';
import { demand, readOptions, round, withApp, withProject } from './replay/common.mjs';

const MAX_FINDINGS_PER_BUG = 1.3;

const options = readOptions({ changes: CHANGES.map(({ name }) => name), keep: [] });
const bugs = CHANGES.filter(
  ({ name, kind, fixture }) =>
    kind === 'breaking' && options.changes.includes(name) && options.fixtures.includes(fixture),
);

const rows = [];
for (const { name, fixture } of bugs) {
  await withProject(fixture, options, async (project) => {
    const known = new Set(project.lock.checks.flatMap(({ id, recording }) => (recording.verdict === 'fail' ? id : [])));
    await project.configure({ expectSeconds: 1 });
    const { report, folder } = await withApp(fixture, { changes: [name] }, async (app) => ({
      ...(await project.replay(app)),
      folder: join(project.dir, 'out'),
    }));
    for (const target of options.keep) await cp(folder, join(target, name), { recursive: true });
    const found = report.findings.filter(({ checks }) => checks.some((id) => !known.has(id)));
    const checks = found.flatMap((finding) => finding.checks);
    rows.push({ bug: name, checks: checks.length, findings: found.length });
  });
}
console.table(rows);

const caught = rows.filter(({ checks }) => checks > 0);
const mean = (key) => round(caught.reduce((total, row) => total + row[key], 0) / caught.length, 2);
console.log(
  `${caught.length} bugs caught. Each gave ${mean('checks')} failed checks and ${mean('findings')} findings.`,
);
demand(mean('findings') <= MAX_FINDINGS_PER_BUG, `more than ${MAX_FINDINGS_PER_BUG} findings for each bug`);
