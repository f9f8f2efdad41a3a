/** What `index.html` adds to the common style. */
export const REPORT_STYLE = `
.cause { margin: .75rem 0; padding: .8rem 1rem; border-left: 4px solid var(--bad); }
.cause.waived { border-left-color: var(--warn); }
.cause > p:first-child { margin: 0; }
.cause h2 { margin: .25rem 0 0; }
.cause ul, .finding ul { margin: 0; white-space: normal; }
.finding { margin-top: .35rem; }
.finding > summary { display: flex; flex-wrap: wrap; gap: .15rem .6rem; align-items: baseline; padding: .45rem .9rem; }
.finding .what { flex-basis: 16rem; }
.finding > div { padding: .1rem .9rem .5rem 2.3rem; }
.expected, .seen { padding: .1rem .4rem; margin-left: -.4rem; border-radius: 4px; display: inline-block; }
.expected { background: color-mix(in srgb, var(--good) 11%, var(--card)); }
.seen { background: color-mix(in srgb, var(--bad) 11%, var(--card)); }
.copy, dialog button { margin-left: .5rem; padding: 0 .6rem; min-height: 24px; border: 1px solid var(--line);
  border-radius: 4px; background: var(--page); font-size: .8rem; }
.shots { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(20rem, 100%), 1fr)); gap: .75rem; margin: .75rem 0; }
figure { margin: 0; max-width: 44rem; }
figcaption { color: var(--soft); font-size: .82rem; }
.zoom { display: block; width: 100%; padding: 0; border: 1px solid var(--line); border-radius: 4px; overflow: hidden;
  background: none; cursor: zoom-in; }
.zoom img { display: block; width: 100%; }
dialog { max-width: calc(100vw - 1rem); max-height: calc(100dvh - 1rem); padding: 0; border: 1px solid var(--line);
  border-radius: 8px; background: var(--card); color: inherit; }
dialog[open] { display: flex; flex-direction: column; }
dialog::backdrop { background: #000b; }
dialog p { display: flex; justify-content: space-between; align-items: center; margin: .5rem .75rem; }
dialog button { flex: none; min-height: 2.2rem; }
dialog div { overflow: auto; }
dialog img { display: block; }
.figures { display: grid; grid-template-columns: repeat(auto-fit, minmax(10.25rem, 1fr)); gap: .6rem; margin: .75rem 0; }
.figures > div { padding: .6rem .8rem; font-size: .82rem; }
.figures b { margin-right: .3rem; font-size: 1.45rem; font-weight: 600; }
.delta { display: inline-block; }
.figures p { margin: 0; }
.tools { display: grid; gap: .45rem; }
.tools input[type=search] { width: 100%; padding: .45rem .75rem; border: 1px solid var(--soft); border-radius: 8px;
  background: var(--card); }
.top { display: flex; gap: .35rem; align-items: center; }
.top .show { position: relative; flex: none; width: 6.65rem; padding: 0; }
.top legend { position: absolute; opacity: 0; pointer-events: none; }
.show { padding-left: 7rem; }
.show legend { float: left; width: 6.65rem; margin-left: -7rem; padding: .25rem 0; color: var(--soft); font-size: .87rem; }
.item { margin-top: .5rem; }
.item, .check { content-visibility: auto; contain-intrinsic-size: auto 2.3rem; scroll-margin-top: .75rem; }
.item { contain-intrinsic-size: auto 5rem; }
.item > .head, .check > summary { display: flex; gap: .15rem .6rem; align-items: baseline; padding: .5rem .9rem; }
.what { flex: 1 1 0; }
.item .mark { margin: 0; translate: 0 .12em; }
.head > a, summary > code { flex: none; max-width: 35%; color: var(--soft); }
.head > a { color: var(--accent); }
.card.check { margin-top: .35rem; }
.item > .note, .item > .facts { margin: -.2rem .9rem .5rem 2.5rem; font-size: .9rem; }
.check { border-top: 1px solid var(--line); }
.check > summary { padding: .35rem .9rem .35rem 1.1rem; font-size: .93rem; outline-offset: -2px; }
.check > summary:hover { background: var(--page); }
:is(.check, .finding) > summary::before { content: "›" / ""; width: .8rem; flex: none; text-align: center; color: var(--soft); }
:is(.check, .finding)[open] > summary::before { rotate: 90deg; }
.check > div { padding: .1rem .9rem .5rem 2.5rem; }
.verdict { flex: none; width: 3.7rem; font-weight: 600; }
.target { outline: 2px solid var(--accent); outline-offset: -2px; }
.steps { margin: .5rem 0; padding: 0; list-style: none; counter-reset: step; font-size: .9rem; }
.steps li { display: flex; gap: .5rem; align-items: baseline; padding: .1rem .4rem; border-radius: 4px; }
.steps li::before { counter-increment: step; content: counter(step); flex: none; width: 1.5rem; text-align: right;
  color: var(--soft); }
.steps .mark { margin: 0; }
.steps [data-state="not run"] { color: var(--soft); font-style: italic; }
.steps [data-state=failed] { background: color-mix(in srgb, var(--bad) 11%, var(--card)); font-weight: 600; }
.steps [data-state=blocked] { background: color-mix(in srgb, var(--warn) 11%, var(--card)); font-weight: 600; }
.steps small { flex: none; }
@media (max-width: 40rem) {
  .cause { padding: .7rem .75rem; }
  .show { padding: 0; }
  .show legend { width: 100%; margin: 0; padding: 0; }
  .item > .head, .check > summary { flex-wrap: wrap; padding-inline: .6rem; }
  .what { flex-basis: 60%; }
  .head > a { max-width: 100%; flex-basis: 100%; padding-left: 1.6rem; line-height: 24px; }
  summary > code { display: none; }
  .item > .note, .item > .facts { margin-left: 2.2rem; }
  .verdict { width: auto; }
  :is(.check, .finding) > div { padding-inline: .6rem; }
}
`;
