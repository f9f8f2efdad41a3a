// Changes that a pull request might make. `breaks` names the golden item that a breaking one violates, and `check`
// a check of the lock that is about it.
// An edit's file is in Wagtail's package, and `settings` are Django settings, with their values written in Python.

const edit = (file, from, to) => ({ file: `wagtail/${file}`, from, to });
const BASE = 'admin/templates/wagtailadmin/base.html';
const MAIN = '<main class="content-wrapper w-overflow-x-hidden" id="main">';

export const changes = [
  {
    name: 'publish-leaves-draft',
    kind: 'breaking',
    breaks: 'G9',
    check: 'c-b5cdaa',
    edits: [edit('actions/publish_revision.py', 'object.live = True', 'object.live = False')],
  },
  {
    name: 'unpublish-leaves-live',
    kind: 'breaking',
    breaks: 'G14',
    check: 'c-2f1f2b',
    edits: [edit('actions/unpublish.py', 'object.live = False', 'object.live = True')],
  },
  {
    name: 'delete-keeps-page',
    kind: 'breaking',
    breaks: 'G17',
    check: 'c-3da687',
    edits: [edit('actions/delete_page.py', 'super(AbstractPage, page.specific).delete(*args, **kwargs)', '0, {}')],
  },
  {
    name: 'copy-ignores-title',
    kind: 'breaking',
    breaks: 'G15',
    check: 'c-63c375',
    edits: [edit('admin/views/pages/copy.py', '"title": form.cleaned_data["new_title"],', '')],
  },
  {
    name: 'editors-can-publish',
    kind: 'breaking',
    breaks: 'G21',
    check: 'c-b635d6',
    edits: [edit('models/pages.py', '("publish" in self.permissions)', '("change" in self.permissions)')],
  },
  {
    name: 'status-left-out',
    kind: 'breaking',
    breaks: 'G1',
    check: 'c-0026a2',
    edits: [edit('admin/templates/wagtailadmin/shared/page_status_tag.html', 'page.status_string', '""')],
  },
  { name: 'admin-renamed', kind: 'harmless', settings: { WAGTAIL_SITE_NAME: '"Orchard"' } },
  { name: 'comments-off', kind: 'harmless', settings: { WAGTAILADMIN_COMMENTS_ENABLED: 'False' } },
  { name: 'other-time-zone', kind: 'harmless', settings: { TIME_ZONE: '"Europe/Lisbon"' } },
  {
    name: 'staging-banner',
    kind: 'harmless',
    edits: [edit(BASE, MAIN, `${MAIN}<p>This is the staging site.</p>`)],
  },
  {
    name: 'column-reworded',
    kind: 'harmless',
    edits: [edit('admin/views/pages/listing.py', '_("Updated")', '_("Last changed")')],
  },
];
