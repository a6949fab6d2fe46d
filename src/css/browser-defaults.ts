/** How Chromium styles elements before any stylesheet does. */
export const BROWSER_DEFAULTS = `
* { box-sizing: content-box }
div, p, h1, h2, h3, h4, h5, h6, ul, ol, menu, dl, dt, dd, pre, blockquote, figure, figcaption, hr, form, fieldset, legend, address, article, aside, section, header, footer, main, nav, hgroup, details, summary { display: block }
li, details > summary:first-of-type { display: list-item }
[hidden], template, script, datalist, dialog:not([open]), input[type=hidden] { display: none }
p, ul, ol, menu, dl, pre { margin: 1em 0 }
:is(ul, ol, menu, dl) :is(ul, ol, menu, dl) { margin: 0 }
ul, ol, menu { padding-inline-start: 40px }
ul, menu { list-style-type: disc }
ol { list-style-type: decimal }
:is(ul, ol) ul { list-style-type: circle }
:is(ul, ol) :is(ul, ol) ul { list-style-type: square }
dd { margin-inline-start: 40px }
blockquote, figure { margin: 1em 40px }
h1 { font-size: 2em; margin: .67em 0 }
h2 { font-size: 1.5em; margin: .83em 0 }
h3 { font-size: 1.17em; margin: 1em 0 }
h4 { font-size: 1em; margin: 1.33em 0 }
h5 { font-size: .83em; margin: 1.67em 0 }
h6 { font-size: .67em; margin: 2.33em 0 }
h1, h2, h3, h4, h5, h6, th { font-weight: 700 }
b, strong { font-weight: bolder }
i, em, cite, dfn, var, address { font-style: italic }
u, ins { text-decoration: underline }
s, del { text-decoration: line-through }
small, sub, sup { font-size: smaller }
sub { vertical-align: sub }
sup { vertical-align: super }
mark { background-color: #ff0; color: #000 }
a[href] { color: light-dark(#00e, #9e9eff); text-decoration: underline }
pre, code, kbd, samp { font-family: monospace }
q::before { content: "“" }
q::after { content: "”" }
pre { white-space: pre }
math { font-size: 1em }
math[display=block] { display: block }
annotation, annotation-xml { display: none }
hr { margin: .5em auto; border: 1px solid; color: #808080 }
fieldset { margin: 0 2px; padding: .35em .75em .625em; border: 2px solid #c0c0c0 }
legend { padding: 0 2px }
table { display: table; border-collapse: separate; border-spacing: 2px; box-sizing: border-box }
caption { display: table-caption; text-align: center }
thead { display: table-header-group }
tbody { display: table-row-group }
tfoot { display: table-footer-group }
tr { display: table-row }
thead, tbody, tfoot { vertical-align: middle }
tr, td, th { vertical-align: inherit }
td, th { display: table-cell; padding: 1px }
button, input, select, textarea { display: inline-block; font: 400 13.333px sans-serif; letter-spacing: normal; text-transform: none; color: light-dark(#000, #fff) }
button, select, progress, meter, input:is([type=checkbox], [type=radio], [type=color], [type=search], [type=button], [type=submit], [type=reset]) { box-sizing: border-box }
input:not([type=checkbox], [type=radio], [type=range]), select, textarea { border: 1px solid #767676; border-radius: 2px; background-color: light-dark(#fff, #3b3b3b) }
input:not([type=checkbox], [type=radio], [type=range]) { padding: 2px 3px }
select { padding: 0 2px }
textarea { padding: 2px }
input[type=checkbox] { margin: 3px 3px 3px 4px }
input[type=radio] { margin: 3px 3px 0 5px }
input[type=range] { margin: 2px }
button { padding: 2px 7px; border: 1px solid #767676; border-radius: 2px; background-color: light-dark(#efefef, #6b6b6b); text-align: center }
button[disabled] { border-color: #7676764d; background-color: light-dark(#efefef4d, #1313134d); color: light-dark(#1010104d, #ffffff4d) }
`
