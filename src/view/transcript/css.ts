// Only a server draws a transcript, so the browser's runtime leaves this out.
export const transcriptCss = `
.a2ui-prose { display: flex; flex-direction: column; min-width: 0; padding: 0 2px }
.a2ui-side { display: flex; flex-wrap: wrap; align-items: flex-end; gap: 8px; min-width: 0 }
.a2ui-side > * { min-width: 0; max-width: 100% }
.a2ui-side-user { justify-content: flex-end; padding-inline-start: 40px }
.a2ui-side-user-email { padding-inline-start: 40px }
.a2ui-side-next-email { padding-top: 8px }
.a2ui-bubble { margin: 0; padding: 9px 14px; border-radius: 18px; border: 1px solid var(--a2ui-border); background-color: var(--a2ui-tint); overflow-wrap: anywhere }
.a2ui-typed { white-space: pre-wrap; tab-size: 4 }
.a2ui-aside { font-size: 12px; line-height: 16px; color: var(--a2ui-muted) }
.a2ui-card-note { margin-top: -10px; padding: 0 2px }
.a2ui-side-sign { flex: none; width: 18px; height: 18px }
.a2ui-line { display: flex; gap: 8px }
.a2ui-line-words { min-width: 0; font-size: 13px; line-height: 18px; overflow-wrap: anywhere }
.a2ui-answer { padding: 7px 14px; border-radius: 17px; border: 1px solid var(--a2ui-border); background-color: var(--a2ui-tint); color: var(--a2ui-accent) }
.a2ui-line.a2ui-answer { gap: 5px; padding-inline-start: 10px }
.a2ui-choice-label { font-weight: 600 }
.a2ui-mishap { flex-grow: 1; padding: 9px 12px; border-radius: var(--a2ui-control-radius) }
.a2ui-mishap-denied { background-color: var(--a2ui-placeholder); color: var(--a2ui-text) }
.a2ui-mishap-fault { background-color: var(--a2ui-danger-tint); color: var(--a2ui-danger) }
.a2ui-mishap-title { font-weight: 600 }
.a2ui-mishap-message { margin-top: 2px; color: var(--a2ui-text) }
.a2ui-attachment { padding: 7px 12px; border: 1px solid var(--a2ui-border); border-radius: 12px; background-color: var(--a2ui-surface); font-size: 13px; line-height: 18px; color: var(--a2ui-text); text-decoration: none; overflow-wrap: anywhere }
.a2ui-attachment-row { display: flex; align-items: center; gap: 9px; padding-inline-start: 7px }
a.a2ui-attachment-row:hover { border-color: var(--a2ui-accent) }
.a2ui-attachment-sign { display: flex; flex: none; padding: 8px; border-radius: 7px; background-color: var(--a2ui-tint); color: var(--a2ui-accent) }
.a2ui-attachment-words { display: flex; flex-direction: column; min-width: 0 }
.a2ui-attachment-name { font-weight: 500 }
.a2ui-photo-box { width: 216px; max-width: 100%; height: 162px; border-radius: 12px; background-color: var(--a2ui-placeholder); --a2ui-corner: 12px }
.a2ui-photo-name { max-width: 216px; padding: 4px 2px 0; overflow-wrap: anywhere }
.a2ui-photo-link { color: var(--a2ui-muted); text-decoration: none }
`
