export const markdownCss = `
.a2ui-text { margin: 0 }
.a2ui-long { overflow-wrap: anywhere }
.a2ui-lines { white-space: pre-line }
.a2ui-empty { display: none }
.a2ui-row > .a2ui-long { min-width: 72px }
.a2ui-dense > .a2ui-long { min-width: 88px }
.a2ui-align-auto > .a2ui-text { align-self: center }
.a2ui-column > .a2ui-text + .a2ui-text { margin-top: calc(4px - var(--a2ui-gap)) }
.a2ui-column > .a2ui-empty + .a2ui-text, .a2ui-column > p.a2ui-text:not(.a2ui-caption) + :is(h1, h2, h3, h4, h5).a2ui-text { margin-top: 0 }
.a2ui-led > .a2ui-column > .a2ui-row + .a2ui-text, .a2ui-led > .a2ui-column > .a2ui-text + .a2ui-row { margin-top: calc(4px - var(--a2ui-gap)) }
.a2ui-h1 { font-size: 28px; line-height: 34px; font-weight: 600; letter-spacing: -.6px }
.a2ui-h2 { font-size: 23px; line-height: 28px; font-weight: 600; letter-spacing: -.4px }
.a2ui-h3 { font-size: 19px; line-height: 24px; font-weight: 600; letter-spacing: -.2px }
.a2ui-h4 { font-size: 16px; line-height: 22px; font-weight: 600; letter-spacing: -.1px }
.a2ui-h5 { font-size: 15px; line-height: 22px; font-weight: 600 }
.a2ui-md-block { margin: 0 }
.a2ui-md-block + .a2ui-md-block { margin-top: 10px }
.a2ui-md-block + .a2ui-md-heading { margin-top: 16px }
.a2ui-md-heading + .a2ui-md-block { margin-top: 6px }
.a2ui-md-list { padding: 0; padding-inline-start: 22px; text-align: start }
.a2ui-md-ul { list-style-type: disc }
.a2ui-md-ol { list-style-type: decimal }
.a2ui-md-tasks { padding-inline-start: 0; list-style-type: none }
.a2ui-md-tasks > .a2ui-md-item > .a2ui-md-list { margin-inline-start: 20px }
.a2ui-md-item + .a2ui-md-item { margin-top: 2px }
.a2ui-md-quote { padding-inline-start: 12px; border-inline-start: 3px solid var(--a2ui-outline); color: var(--a2ui-muted) }
.a2ui-md-code { padding: 10px 12px; border-radius: var(--a2ui-control-radius); background-color: var(--a2ui-placeholder) }
.a2ui-md-pre { margin: 0; font-family: var(--a2ui-mono); font-size: 13px; line-height: 20px; font-variant-ligatures: none; white-space: pre-wrap; tab-size: 4; overflow-wrap: anywhere; text-align: left }
.a2ui-code-keyword { color: var(--a2ui-code-keyword) }
.a2ui-code-string { color: var(--a2ui-code-string) }
.a2ui-code-constant { color: var(--a2ui-code-constant) }
.a2ui-code-name { color: var(--a2ui-code-name) }
.a2ui-code-comment { color: var(--a2ui-code-comment) }
.a2ui-code-deleted { color: var(--a2ui-code-deleted) }
.a2ui-md-span { padding: 1px 4px; border-radius: 4px; background-color: var(--a2ui-placeholder); font-family: var(--a2ui-mono); font-variant-ligatures: none; font-size: 13px; line-height: 18px }
.a2ui-md-rule { border: 0; border-top: 1px solid var(--a2ui-border) }
.a2ui-md-image { max-width: 100%; border-radius: 4px; vertical-align: top }
.a2ui-md-missing { color: var(--a2ui-muted) }
.a2ui-md-strong { font-weight: 600 }
.a2ui-md-em { font-style: italic }
.a2ui-md-del { text-decoration: line-through }
.a2ui-md-link { color: var(--a2ui-accent); text-decoration: underline }
`
