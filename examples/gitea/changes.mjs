// Changes that a pull request might make. `breaks` names the golden item that a breaking one violates, and `check`
// a check of the lock that is about it.
// An edit's file is one of those built into Gitea, and `settings` are sections of app.ini.

const template = (name, from, to) => ({ file: `templates/${name}.tmpl`, from, to });

export const changes = [
  {
    name: 'close-does-nothing',
    kind: 'breaking',
    breaks: 'G12',
    check: 'c-276aa3',
    edits: [template('repo/issue/view_content', 'name="status" value="close"', 'name="state" value="close"')],
  },
  {
    name: 'reopen-does-nothing',
    kind: 'breaking',
    breaks: 'G13',
    check: 'c-96a279',
    edits: [template('repo/issue/view_content', 'name="status" value="reopen"', 'name="status" value="open"')],
  },
  {
    name: 'closed-tab-lists-open',
    kind: 'breaking',
    breaks: 'G2',
    check: 'c-fc4a68',
    unreached: 'The checks open the closed issues by address, and none clicks the tab.',
    edits: [template('repo/issue/openclose', '$allStatesLink "state" "closed"', '$allStatesLink "state" "open"')],
  },
  {
    name: 'label-description-lost',
    kind: 'breaking',
    breaks: 'G15',
    check: 'c-4837dd',
    edits: [template('repo/issue/labels/label_edit_modal', 'name="description"', 'name="desc"')],
  },
  {
    name: 'milestone-stays-open',
    kind: 'breaking',
    breaks: 'G22',
    check: 'c-c5e214',
    edits: [template('repo/issue/milestones', '/{{.ID}}/close"', '/{{.ID}}/open"')],
  },
  {
    name: 'visitors-locked-out',
    kind: 'breaking',
    breaks: 'G24',
    check: 'c-8f6ddd',
    settings: { service: { REQUIRE_SIGNIN_VIEW: true } },
  },
  { name: 'dark-theme', kind: 'harmless', settings: { ui: { DEFAULT_THEME: 'gitea-dark' } } },
  { name: 'site-renamed', kind: 'harmless', settings: { DEFAULT: { APP_NAME: 'Orchard Forge' } } },
  {
    name: 'shorter-footer',
    kind: 'harmless',
    settings: { other: { SHOW_FOOTER_VERSION: false, SHOW_FOOTER_POWERED_BY: false } },
  },
  {
    name: 'maintenance-banner',
    kind: 'harmless',
    edits: [
      template(
        'repo/issue/list',
        '{{template "repo/header" .}}',
        '<p class="ui info message">Maintenance is planned for the weekend.</p>{{template "repo/header" .}}',
      ),
    ],
  },
  {
    name: 'title-markup',
    kind: 'harmless',
    edits: [template('shared/issuelist', 'tw-no-underline issue-title', 'tw-underline tw-italic issue-title')],
  },
];
