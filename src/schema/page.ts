/** What a person can see and use on a page, at one moment. Everything in it is data from the app. */
export interface PageState {
  /** Path, query and hash on the target's origin; the whole URL elsewhere. */
  url: string;
  title: string;
  /** The HTTP status of the document. Absent once a client-side router has moved to another path. */
  status?: number;
  /** The language that the document declares, or else the browser's, such as `de-DE`. */
  locale?: string;
  /** The page's own local time, as `YYYY-MM-DDTHH:mm`. */
  now: string;
  /** The top overlay when a modal one is open, else the page. */
  root: PageNode;
  /** The page under a modal overlay. */
  behind?: PageNode;
  /** Some list draws only the rows near its scroll position, so a row may exist that is not in the tree. */
  virtualized?: true;
}

export interface PageNode {
  /** An ARIA role; `text` for a run of text; `card` for a repeated or boxed group that has no role. */
  role: string;
  /** For `text`, the text. */
  name: string;
  /** The name that an earlier version gave it, by which older locks and digests know it. */
  formerName?: string;
  /** Where the name came from, when it is not the accessible name. */
  via?: 'icon' | 'nearby' | 'placeholder' | 'attribute';
  /** On what can be acted on. An element keeps its ref for as long as it is in the page. */
  ref?: string;
  /** A field's content or choice, or a slider's position. A password's is masked. */
  value?: string;
  states?: NodeState[];
  field?: Field;
  /** A link's resolved path or, off the origin, its URL. */
  href?: string;
  /** A digest of colour, weight, decoration and icon, so that a change in style alone can be seen. */
  look?: string;
  /** Of a badge, or of a short text in a colour of its own: red, green and so on. */
  colour?: string;
  /** Of a heading: 1 to 6. */
  level?: number;
  /** Of a row, card or list item: a digest of the markup that holds it, which tells one list from the next. */
  list?: number;
  /** Of a table's row that is no record. */
  outsideBody?: 'header' | 'footer';
  /** Of a notice whose markup or colour says how things went, and of red text that is too long for `colour`. */
  tone?: Tone;
  /** How full a progress bar is. A bar that has no role gives this to the text beside it. */
  percent?: number;
  /** A card that shows one large figure, as a dashboard's do. */
  tile?: true;
  /** Its `colour` is only the tint of a grey. */
  greyish?: true;
  /** Its icon is a star, a heart or the like, and is filled. */
  filled?: true;
  /** What a chart draws, in words. */
  drawn?: string;
  /** On plain text: the number of a ref that the model is not shown. */
  textRef?: number;
  children?: PageNode[];
}

export type Tone = 'success' | 'error';

export type NodeState =
  | 'checked'
  | 'selected'
  | 'pressed'
  | 'expanded'
  | 'current'
  | 'disabled'
  | 'readonly'
  | 'invalid'
  | 'busy'
  | 'submit'
  | 'draggable'
  | 'new-tab'
  | 'hover-only'
  | 'clipped'
  | 'covered'
  | 'low-contrast'
  | 'struck'
  | 'stands-out'
  | 'broken'
  /** Media that the harness itself blocked: never a defect. */
  | 'not-loaded';

export interface Field {
  /** The input's type, `textarea`, `select` or `editable`. */
  type: string;
  required?: true;
  placeholder?: string;
  min?: string;
  max?: string;
  step?: string;
  maxLength?: number;
  pattern?: string;
  options?: string[];
}

/** Something that happened between two looks at the page. */
export interface PageEvent {
  kind: EventKind;
  text: string;
  /** The HTTP method of a `request`. */
  method?: string;
}

export type EventKind =
  /** A toast, an alert, or any text that came and went. */
  | 'notice'
  /** The browser's own form validation stopped a submit. */
  | 'validation'
  /** `alert`, `confirm` or `prompt`. */
  | 'dialog'
  | 'tab'
  | 'download'
  | 'clipboard'
  | 'console'
  /** An uncaught exception. */
  | 'crash'
  /** A request that failed or got a status of 400 or more. */
  | 'request'
  /** A navigation that the harness stopped because it left the allowed origins. */
  | 'blocked';
