const box = (classes = '', style = '') => `<div id="box" class="box ${classes}" style="${style}"></div>`
const size = '.box { width: 40px; height: 10px }'

/** HTML, an app's stylesheet and render options. Each shows 400 pixels of `green` only if the CSS is applied rightly. */
export const APP_CSS = {
  'variables of :root': [box(), `${size} :root { --a: green; --b: var(--a) } .box { background: var(--b, red) }`],
  'a variable that needs itself': [box(), `${size} .box { --a: var(--b); --b: var(--a); background: var(--a, green) }`],
  'empty variables': [box(), `${size} * { --gap: ; } .box { background: var(--gap) green }`],
  '@property': [
    `<div style="--c:red">${box()}</div>`,
    `${size} @property --c { syntax: "*"; inherits: false; initial-value: green } .box { background: var(--c) }`,
  ],
  'a length registered as zero': [
    box(),
    '@property --w { syntax: "<length>"; inherits: false; initial-value: 0 } .box { width: calc(40px + var(--w)); height: 10px; background: green }',
  ],
  'the colour of body': [box(), `${size} :root { color: red } body { color: green } .box { background: currentColor }`],
  'the type of html': [box(), 'html { font-size: 20px } .box { width: 2em; height: .5em; background: green }'],
  'a dark class': [box(), `${size} :root { --c: red } .dark { --c: green } .box { background: var(--c) }`, 'dark'],
  'a dark attribute': [box(), `${size} html[data-theme="dark"] body .box { background: green }`, 'dark'],
  "Tailwind's dark variant": [box('dark:on'), `${size} .dark\\:on:is(.dark *) { background: green }`, 'dark'],
  'a preferred scheme': [box(), `${size} @media (prefers-color-scheme: dark) { .box { background: green } }`, 'dark'],
  'no dark rule in the light': [
    box(),
    `${size} .box { background: green } .dark .box { background: red } @media (prefers-color-scheme: dark) { .box { background: red } }`,
  ],
  'the order of layers': [
    box(),
    `${size} @layer base, utilities; @layer utilities { div.box { background: green } } @layer base { #box { background: red } }`,
  ],
  'an id and !important': [
    box('late', 'width:5px'),
    '#box { background: green } .box { width: 40px !important; height: 10px } .box.late { background: red }',
  ],
  'layered padding, which our reset also sets': [
    box(),
    '@layer utilities { .box { width: 0; padding-inline: calc(.25rem * 5); padding-block: 5px; background: green } }',
  ],
  'nesting and escapes': [
    `<div class="[&_i]:w-1/2">${box()}</div>`,
    `${size} .\\[\\&_i\\]\\:w-1\\/2 { & > .box { background: green } }`,
  ],
  'oklch() and color-mix() inline': [
    box('', '--c:oklch(0.51975 0.17686 142.495);background:color-mix(in srgb, var(--c) 40%, green)'),
    size,
  ],
  'media queries': [
    box(),
    `${size} @media (width >= 20rem) and (max-width: 400px) { .box { background: green } } @media (min-width: 640px), print { .box { background: red } }`,
  ],
  'dividers between children': [
    '<div class="divide"><div></div><div></div></div>',
    '* { border: 0 solid } .divide { width: 40px } :where(.divide > :not(:last-child)) { border-bottom-width: 10px; border-color: green }',
  ],
  'a gradient in an empty box': [
    `${box()}<div style="width:0%;height:8px;background:linear-gradient(90deg,red,blue)"></div>`,
    `${size} .box { background: green }`,
  ],
  'the grid-template shorthand': [
    `<div class="grid">${box()}</div>`,
    '.grid { display: grid; grid-template: "a a" "b c" 10px / 5px 40px } .box { grid-area: c; background: green }',
  ],
  'generated boxes': [
    box(),
    '.box::before { content: ""; display: block; width: 40px; height: 10px; background: green }',
  ],
  'a style element': [`<style>div > .box:not([title="a"]) { background: green }</style>${box()}`, size],
}
