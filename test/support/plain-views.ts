import { createRenderer } from 'a2ui-ssr'
import { defineCatalog, defineComponent } from 'a2ui-ssr/catalog'
import { h } from 'preact'
import * as z from 'zod'
import { surface } from './messages.ts'

/** A renderer whose one component, Sample, shows this HTML, and the messages that draw it. */
export function plainSample(html, css = '') {
  const view = () => h('div', { dangerouslySetInnerHTML: { __html: html } })
  const Sample = defineComponent({ name: 'Sample', schema: z.object({}), plainHtml: true, view })
  return {
    renderer: createRenderer({
      assetsUrl: '/assets',
      catalogs: [defineCatalog({ id: 'plain', name: 'plain', components: [Sample], css })],
    }),
    messages: surface([{ id: 'root', component: 'Sample' }], undefined, { catalogId: 'plain' }),
  }
}

const lines = 'td, th { border: 1px solid #94a3b8; padding: 6px 10px }'
const sales = `<caption>Sales by region</caption>
<thead style="background:#e0e7ff"><tr><th rowspan="2">Region</th><th colspan="2">Quarter</th><th rowspan="2">Note</th></tr><tr><th>Q1</th><th>Q2</th></tr></thead>
<tfoot><tr><td colspan="3" style="text-align:right">Total</td><td><b>4,210</b></td></tr></tfoot>
<tbody><tr><td>North America</td><td>1,200</td><td>980</td><td rowspan="2">Both beat the plan</td></tr>
<tr style="background:#fef9c3;color:#854d0e"><td>Asia</td><td>730</td><td>1,300</td></tr></tbody>`
const icon = `<svg width="16" height="16" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="2" stroke-linecap="round"><circle cx="12" cy="12" r="10"/><path d="m9 12 2 2 4-4"/></svg>`
const dot = `data:image/svg+xml,${encodeURIComponent('<svg xmlns="http://www.w3.org/2000/svg" width="20" height="20"><circle cx="10" cy="10" r="8" fill="#f97316"/></svg>')}`

/** HTML and its stylesheet, by name. */
export const PLAIN_VIEWS = {
  'a collapsed table with spans': [`<table style="width:100%;border-collapse:collapse">${sales}</table>`, lines],
  'a table as wide as its content': [`<table style="border:2px solid #334155">${sales}</table>`, lines],
  'tables that wrap, or have set widths': [
    `<table style="width:100%"><tr><td style="width:25%">Delivery</td><td>Parcels leave the warehouse on the next working day, and arrive within a week.</td><td style="vertical-align:top">Free of charge</td></tr><tr style="height:50px"><td>Returns</td><td>30 days</td><td>$4</td></tr></table>
<table style="width:100%;table-layout:fixed"><colgroup><col style="width:60px;background:#dcfce7"><col><col></colgroup><tr><td>1</td><td style="overflow:hidden;white-space:nowrap;text-overflow:ellipsis">A name that is much too long for its cell</td><td>Short</td></tr></table>`,
    'table { border-collapse: collapse } tr { border-bottom: 1px solid #94a3b8 } td { padding: 8px }',
  ],
  'lists and details': [
    `<ul><li>Flour<ul><li>Rye</li></ul></li><li>Salt</li></ul><ol start="9"><li>Mix</li><li>Bake</li></ol><dl><dt>Yield</dt><dd>Two loaves</dd></dl>
<details><summary>Closed</summary>Never seen</details><details open><summary>Open</summary><p>Always seen</p></details>`,
  ],
  'chips, icons and images': [
    `Text with <span class="chip" style="display:inline-block">a chip</span> and <span class="chip" style="display:inline-flex;align-items:center;gap:4px">${icon}an icon</span><div>then a block</div>then <code>code</code>, <i>italics</i> and <img src="${dot}" alt="">
<div style="height:20px;background-image:url('${dot}')"></div>
<svg viewBox="0 0 200 30" style="color:#7c3aed"><defs><rect id="bar" width="40" height="20" fill="currentColor"/></defs><use href="#bar"/><text x="50" y="15" font-size="10">42 units</text></svg>
${[100, 300, 400, 500, 600, 700, 900].map((weight) => `<span style="font-weight:${weight}">W${weight}</span>`).join(' ')}`,
    '.chip { padding: 2px 8px; border-radius: 99px; background: #dcfce7; color: #166534 } code { font: 14px Menlo, monospace }',
  ],
  'generic families, in each weight': [
    ['serif', 'sans', 'mono']
      .map((kind) => `<p class="${kind}">Plain <b>bold <i>italic</i></b> <i>italic</i></p>`)
      .join(''),
    'p { font-size: 32px } .serif { font-family: Georgia, serif } .sans { font-family: system-ui } .mono { font-family: monospace }',
  ],
  'fields in grids and flex boxes': [
    `<label style="display:grid">Note<input value="Taxi"></label>
<div style="display:grid;grid-template-columns:1fr 2fr;gap:8px"><input style="width:100%" value="A value that is far too long for its own column"><input placeholder="Town"></div>
<div style="display:flex;flex-direction:column"><input value="Tall" style="height:40px"><select style="display:block"><option>One</option></select></div>
<div style="display:flex"><input value="In a row"></div><div style="display:grid;justify-items:start"><input value="At the start"></div>`,
    'input, select { font: inherit; box-sizing: border-box; margin-bottom: 6px; height: 28px; border: 1px solid #64748b; background: #e0e7ff }',
  ],
  'flex boxes with an aspect ratio': [
    `<div style="aspect-ratio:16/5"><div></div></div><div style="aspect-ratio:1;max-height:90px;margin:8px auto"><div></div></div>`,
    '[style*=ratio] { display: flex } [style*=ratio] > div { width: 100%; height: 100%; background: #0d9488 }',
  ],
  shadows: [
    ['0 1px 3px #0000001a, 0 1px 2px -1px #0000001a', '0 10px 15px -3px #0008', '0 0 0 3px #2563eb', '6px 6px #111']
      .map((shadow) => `<p style="box-shadow:${shadow}">${shadow}</p>`)
      .join(''),
    'p { margin: 0 8px 28px; padding: 12px; border-radius: 10px }',
  ],
  'form controls': [
    `<div><label><input type="checkbox" checked> On</label> <input type="checkbox"> <input type="radio" checked style="accent-color:#16a34a"> <input type="radio"> <input type="range" value="30"></div>
<div><progress value="0.6"></progress> <meter value="0.9" high="0.8"></meter> <input type="color" value="#e11d48"></div>
<div><input value="Dana"> <input placeholder="Surname"></div><div><select><option>One</option><option selected>Two</option></select> <input type="date" value="2026-03-01"></div>
<div><textarea rows="3">Two\nlines</textarea></div><button style="height:40px">Send</button> <button disabled>Wait</button>`,
    'input, select, textarea, button { font: inherit }',
  ],
}
