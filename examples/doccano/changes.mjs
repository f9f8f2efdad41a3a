// Changes that a pull request might make. `breaks` names the golden item that a breaking one violates, and `check`
// a check of the lock that is about it.
// An edit's file is in doccano's package, and `settings` are environment variables.

const edit = (file, from, to) => ({ file: `backend/${file}`, from, to });
const PROJECTS = 'projects/views/project.py';
const PAGE = 'client/dist/index.html';

export const changes = [
  {
    name: 'search-skips-names',
    kind: 'breaking',
    breaks: 'G2',
    check: 'c-4d151a',
    edits: [edit(PROJECTS, 'search_fields = ("name", "description")', 'search_fields = ("guideline",)')],
  },
  {
    name: 'project-not-deleted',
    kind: 'breaking',
    breaks: 'G10',
    check: 'c-7e7d2e',
    edits: [edit(PROJECTS, 'project.delete()', 'project.save()')],
  },
  {
    name: 'all-projects-listed',
    kind: 'breaking',
    breaks: 'G20',
    check: 'c-88b526',
    edits: [edit(PROJECTS, 'Project.objects.filter(role_mappings__user=self.request.user)', 'Project.objects.all()')],
  },
  {
    name: 'label-not-deleted',
    kind: 'breaking',
    breaks: 'G16',
    check: 'c-27f0a2',
    edits: [edit('label_types/views.py', 'filter(pk__in=delete_ids)', 'filter(text__in=delete_ids)')],
  },
  {
    name: 'label-not-saved',
    kind: 'breaking',
    breaks: 'G12',
    check: 'c-5daafc',
    edits: [edit('label_types/views.py', 'serializer.save(project_id=self.kwargs["project_id"])', 'pass')],
  },
  {
    name: 'role-left-out',
    kind: 'breaking',
    breaks: 'G17',
    check: 'c-6a5110',
    edits: [edit('projects/serializers.py', 'return role.name if role else None', 'return None')],
  },
  {
    name: 'serif-font',
    kind: 'harmless',
    edits: [edit(PAGE, '</head>', '<style>.v-application * { font-family: serif !important }</style></head>')],
  },
  {
    name: 'preview-note',
    kind: 'harmless',
    edits: [edit(PAGE, '</body>', '<p>This is a preview of doccano.</p></body>')],
  },
  {
    name: 'slower-project-list',
    kind: 'harmless',
    edits: [edit(PROJECTS, 'def get_queryset(self):', 'def get_queryset(self):\n        import time; time.sleep(0.5)')],
  },
  {
    name: 'new-api-field',
    kind: 'harmless',
    edits: [edit('projects/serializers.py', '"username", "rolename")', '"username", "rolename", "created_at")')],
  },
  { name: 'no-kept-connections', kind: 'harmless', settings: { DATABASE_CONN_MAX_AGE: '0' } },
];
