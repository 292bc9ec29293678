/** The style sheet of the HTML report. The dev server's overlay extends it. */
export const STYLE = `
:root { color-scheme: light dark; --page: light-dark(#f3f4f6, #0a0b0e); --card: light-dark(#fff, #14161b);
  --inset: light-dark(#f9fafb, #1a1d24); --border: light-dark(#e3e6eb, #2b303b); --text: light-dark(#1a1f29, #e6e9ef);
  --dim: light-dark(#606a7b, #959eae); --error: light-dark(#c01c33, #ff8b96); --marked: light-dark(#fdeef0, #381d24);
  --location: light-dark(#0b5cad, #82b8ff); --mono: ui-monospace, Menlo, Consolas, 'Liberation Mono', monospace;
  color: var(--text); font: 14px/1.5 system-ui, sans-serif; overflow-wrap: anywhere }
body { max-width: 960px; margin: 32px auto; padding: 0 16px; background: var(--page) }
.report { margin-bottom: 24px; border: 1px solid var(--border); border-radius: 14px; background: var(--card) }
.report > article { padding: 20px 24px 24px }
.toolbar { display: flex; align-items: center; gap: 8px; padding: 10px 16px 10px 24px; color: var(--dim);
  border-bottom: 1px solid var(--border); font-size: 13px; white-space: nowrap }
.toolbar nav { display: flex; align-items: center; gap: 8px; margin-right: auto; font-variant-numeric: tabular-nums }
.toolbar :is(a, button) { padding: 3px 10px; border: 1px solid var(--border); border-radius: 7px; background: none;
  color: var(--text); font: inherit; text-decoration: none; cursor: pointer }
.toolbar :is(a, button):hover { background: var(--inset) }
.toolbar :is(a:not([href]), :disabled) { opacity: .35; pointer-events: none }
article article { padding-left: 16px; border-left: 2px solid var(--border) }
h1 { display: inline-block; margin: 0; padding: 2px 8px; border-radius: 6px; background: var(--marked);
  color: var(--error); font: 600 13px/1.6 var(--mono) }
h2, h3 { margin: 22px 0 8px; font-size: 14px; font-weight: 600 }
h3 { margin-top: 14px; color: var(--dim); font-size: 13px; font-weight: 400 }
.message { max-height: 12em; margin: 10px 0 18px; overflow-y: auto; font-size: 17px; font-weight: 500; white-space: pre-wrap }
code, pre, summary, .frame { font: 13px/1.7 var(--mono); tab-size: 4 }
:is(h2, p, li) > code { padding: 1px 4px; border-radius: 4px; background: #8882; font-size: .92em }
pre { margin: 0; overflow-x: auto }
.fields { margin: -8px 0 18px; color: var(--dim); white-space: pre-wrap }
.excerpt, .frames { overflow: hidden; border: 1px solid var(--border); border-radius: 10px }
.excerpt + .frames { margin-top: 10px }
:is(.excerpt, .frames) > * + * { border-top: 1px solid var(--border) }
summary, .frame { padding: 7px 14px }
.excerpt > .frame { background: var(--inset) }
.excerpt > pre { display: grid; padding: 8px 0 }
.excerpt > pre > span { padding-right: 14px; border-left: 3px solid transparent }
pre > [data-line]::before { content: attr(data-line); display: inline-block; min-width: 4ch; margin-right: 2ch;
  color: var(--dim); text-align: right }
.excerpt > pre > .marked { border-color: var(--error); background: var(--marked) }
mark { background: none; color: var(--error); font-weight: 600; text-decoration: underline wavy; text-underline-offset: 4px }
summary { overflow: hidden; color: var(--dim); text-overflow: ellipsis; white-space: nowrap; cursor: pointer }
summary:hover { background: var(--inset) }
summary b { color: var(--text); font-weight: 600 }
details[open] { padding-bottom: 6px }
details[open] summary { white-space: normal }
details .frame { padding: 1px 14px 1px 29px; font-size: 12px }
.reason, .note { margin: 0; padding: 9px 14px; font: 14px/1.5 system-ui, sans-serif }
.frame > :is(.reason, .note) { padding: 3px 0 }
.note { font-size: 12px }
.library, .note { color: var(--dim) }
.location { color: var(--location) }
table { border-spacing: 0 }
td { padding: 2px 20px 2px 0; vertical-align: baseline }
td:first-child > .location:only-child { white-space: nowrap }
ol { margin: 0; padding-left: 22px; white-space: pre-wrap }
.keyword { color: light-dark(#8f2fb8, #d5a3ff) }
.string { color: light-dark(#14733a, #8bd9a0) }
.constant { color: light-dark(#a34a00, #ffb877) }
.callee { color: light-dark(#2450c8, #9db9ff) }
.tag { color: light-dark(#0a6e7a, #6fd6e0) }
.comment { color: var(--dim); font-style: italic }`;
