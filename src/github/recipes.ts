/** Where a pull request's app runs. `local` is an app started in the job. */
export type Host = 'vercel' | 'netlify' | 'cloudflare' | 'local';

interface Recipe {
  /** What finding the preview takes, beyond what every run does. */
  permissions: string[];
  inputs: string[];
}

const expression = (source: string): string => `\${{ ${source} }}`;
const BUILT_HERE = "github.event_name != 'pull_request'";
const unlessPreviewed = (value: string): string => expression(`${BUILT_HERE} && '${value}' || ''`);

const RECIPES: Record<Host, Recipe> = {
  vercel: {
    permissions: ['deployments: read'],
    inputs: [
      `start: ${unlessPreviewed('npm start')}`,
      `url: ${unlessPreviewed('http://localhost:3000')}`,
      `headers: "x-vercel-protection-bypass: ${expression('secrets.VERCEL_AUTOMATION_BYPASS_SECRET')}"`,
    ],
  },
  netlify: { permissions: [], inputs: [`serve: ${unlessPreviewed('dist')}`] },
  cloudflare: { permissions: ['checks: read'], inputs: [`serve: ${unlessPreviewed('dist')}`] },
  local: { permissions: [], inputs: ['start: npm start', 'url: http://localhost:3000'] },
};

/** The workflow that `specgate init` writes, and that the manual shows. */
export function workflowFor(host: Host, defaultBranch = 'main'): string {
  const { permissions, inputs } = RECIPES[host];
  const build = 'run: npm ci && npm run build';
  const buildStep =
    host === 'local'
      ? `- ${build}`
      : `# Pull requests have a preview. Other commits are built here, since the tester must stay off production.
      - if: ${BUILT_HERE}
        ${build}`;
  return `name: Specgate
on:
  pull_request:
    types: [opened, synchronize, reopened, labeled, unlabeled]
  push:
    branches: [${/^[a-z][\w/.-]*$/i.test(defaultBranch) ? defaultBranch : JSON.stringify(defaultBranch)}]
  merge_group:
permissions:
  ${['contents: write', 'pull-requests: write', 'statuses: write', ...permissions].join('\n  ')}
concurrency:
  group: specgate-${expression('github.event.pull_request.number || github.sha')}
  cancel-in-progress: true
jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      ${buildStep}
      - uses: specgate/specgate@v0
        id: specgate
        with:
          ${inputs.join('\n          ')}
          api-key: ${expression('secrets.OPENAI_API_KEY')}
          model: ${expression('vars.SPECGATE_MODEL')}
      - if: always() && steps.specgate.outputs.report-dir
        uses: actions/upload-artifact@v6
        with:
          name: specgate
          path: ${expression('steps.specgate.outputs.report-dir')}
`;
}
