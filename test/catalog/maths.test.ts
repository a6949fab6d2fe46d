import { DomUtils, parseDocument } from 'htmlparser2'
import { describe, expect, test } from 'vitest'
import { createRenderer } from '../../src/entries/node.ts'
import { codes, surface, text } from '../support/messages.ts'

const R = String.raw
const renderer = createRenderer()
const card = (source) => surface([text('root', source)])
const words = async (source) => (await renderer.text(card(source), { strict: true })).text
const html = async (source) => (await renderer.json(card(source), { strict: true })).surfaces[0].html
const tags = (markup, name) => DomUtils.getElementsByTagName(name, parseDocument(markup))
const nested = (open, close, depth) => `${open.repeat(depth)}x${close.repeat(depth)}`

test.each([
  [R`So \(x^2\).`, undefined],
  [R`So \(n\).`, undefined],
  [R`So \(1\,200\,€\).`, undefined],
  ['So $$x^2$$ it is.', undefined],
  ['So $n$ it is.', undefined],
  ['The $n$th term.', undefined],
  [R`So \(distance / time\).`, undefined],
  [R`## So $\pi r^2$`, undefined],
  [R`\[ x^2 \]`, 'block'],
  ['So:\n$$\nx\n=\n- 2\n$$\nDone', 'block'],
  ['> $$\n> x^2\n> $$', 'block'],
  ['1. So\n   \\[\n   x^2\n   \\]\n2. Done', 'block'],
  ['```math\nx^2\n```', 'block'],
  [R`\begin{align} x &= 2 \end{align}`, 'block'],
])('%j is drawn, with MathML for screen readers', async (source, display) => {
  const markup = await html(source)
  expect(tags(markup, 'math').map(({ attribs }) => attribs.display)).toEqual([display])
  expect(tags(markup, 'svg').map(({ attribs }) => attribs['aria-hidden'])).toEqual(['true'])
  expect(tags(markup, 'path')[0].attribs.fill).toBe('currentColor')
  expect(DomUtils.textContent(parseDocument(markup))).not.toMatch(/[$\\>]/)
})

test.each([
  'Tickets cost $5 and $10.',
  '$5-$10, or $5/$10',
  'From 5$ to 10$',
  'US$5 or A$7',
  '$$$',
  '$, $$ or $$$',
  '$$ to $$',
  'Cafe: $$, see my_site. Bar: $$',
  'Set $HOME/$USER and $PATH:$GOPATH',
  'echo $$ > pid_file; kill $$',
  'Dear $first_name$',
  'It is $5 (or 4$)',
  'Lunch is $10-15$',
  'It costs $50 (~45$)',
  R`Half of \(\frac{a_1}{b_`,
])('%j stays as it is', async (source) => {
  expect(await words(source)).toBe(source)
})

test.each([
  [R`\frac{a+b}{c} - \frac{a}{bc}`, '(a + b)/c − a/(bc)'],
  [R`\frac{\frac ab}{c} + \frac{a}{b}/c + \frac12 x`, '(a/b)/c + (a/b)/c + (1/2)x'],
  [R`\text{conversion_rate} = 5`, 'conversion_rate = 5'],
  [R`2\frac12`, '2 1/2'],
  [R`x^{n+1} + x^2 3 + x_i^2`, 'x^(n+1) + x^2 3 + x_i^2'],
  [R`\sqrt{gh} + 2\sqrt[3]{8} + 2\sqrt[n]{8}`, '√(gh) + 2∛8 + 2(8^(1/n))'],
  [R`\sum_{i=1}^n i = \int_0^\infty f'(x)\,dx`, '∑_(i=1)^n i = ∫_0^∞ f′(x) dx'],
  [R`\lim_{x\to0} 2\sin x`, 'lim_(x→0) 2 sin x'],
  [R`\binom{n}{k} \in \mathbb{R}`, '(n choose k) ∈ ℝ'],
  [R`\bar x + \overline{AB} + \cancel{2}`, 'x\u0304 + overline(AB) + ~2~'],
  [R`\begin{pmatrix}1&2\\3&4\end{pmatrix}`, '(1, 2; 3, 4)'],
  [R`\begin{cases}x, & \text{if } x>0 \\ 0 & \text{否则 é}\end{cases}`, '{x, if x > 0; 0, 否则 é}'],
  [R`\begin{aligned}a&=b\\&=c\end{aligned}`, 'a = b\n= c'],
  [R`20% \times \$1,200 = \boxed{240}`, '20% × $1,200 = 240'],
  [R`(1, 200) \ne 3{,}14`, '(1, 200) ≠ 3,14'],
  [R`x=5 \quad y=90^\circ \tag{1}`, 'x = 5\u2003y = 90°\u2003(1)'],
  [nested('x^{', '}', 20), `${'x^('.repeat(19)}x^x${')'.repeat(19)}`],
])('%s reads as %s', async (tex, expected) => {
  expect(await words(`$$${tex}$$`)).toBe(expected)
})

test('a bar in a formula does not end its cell, and price ranges keep theirs', async () => {
  const table = '| A | B | C |\n|---|---|---|\n| $P(A|B)$ | \\(|x|\\) | c |\n| $$ | x=1 | $$ |'
  expect(await words(table)).toBe('A | B | C\nP(A|B) | |x| | c\n$$ | x=1 | $$')
})

test('a formula in a sentence breaks at its signs, and never inside an amount', async () => {
  expect(tags(await html(R`So \(${'abc + '.repeat(9)}d\)`), 'svg').length).toBeGreaterThan(3)
  expect(tags(await html(R`So \(1\,000\,000\,000\,000\,000\;\text{kg}\,€\)`), 'svg')).toHaveLength(1)
})

test('Slack and Teams get the linear form', async () => {
  const input = card('So \\(\\frac{a+b}{c}\\).\n\n$$\\sqrt{gh}$$')
  for (const format of ['slack', 'teams']) {
    const message = JSON.stringify(await renderer[format](input, { strict: true }))
    expect(message).toContain('(a + b)/c')
    expect(message).toContain('√(gh)')
    expect(message).not.toMatch(/frac|sqrt/)
  }
})

describe('a formula that cannot be drawn shows its source, with a warning', () => {
  test.each([
    [R`\nope{x}`, 'Undefined control sequence'],
    [R`\frac{a}{`, 'Missing close brace'],
    [R`\href{https://a.example}{x}`, 'Undefined control sequence'],
    [R`\require{html}`, 'Undefined control sequence'],
    [R`\def\a{\a\a}\a`, 'defines a command'],
    [R`\DeclareMathOperator{\sin}{cos}`, 'defines a command'],
    [nested(R`\pmb{`, '}', 19), '3,000 parts'],
    [nested(R`\sqrt{`, '}', 100), 'levels of braces'],
    [nested(R`\left(`, R`\right)`, 100), 'levels of nesting'],
    [R`\begin{array}{*{999999999}{c}}x\end{array}`, 'Illegal'],
    [R`\begin{alignedat}{999999999}x\end{alignedat}`, 'pairs of columns'],
    [R`x\hspace{99999em}y`, 'does not fit'],
    [R`\smash{\rule{1em}{99999em}}`, 'does not fit'],
    [R`\pi+`.repeat(2000), '3,000 characters'],
  ])('case %#', async (tex, cause) => {
    const input = card(R`So \(${tex}\)`)
    const { surfaces, warnings } = await renderer.json(input)
    expect(warnings).toMatchObject([{ code: 'not_typeset', message: expect.stringContaining(cause) }])
    expect(DomUtils.textContent(parseDocument(surfaces[0].html))).toBe(R`So \(${tex}\)`)
    expect((await renderer.text(input)).text).toBe(R`So \(${tex}\)`)
  })
})

test('a formula brings no markup, link or colour of its own', async () => {
  const markup = await html(
    R`\(\text{<img src=x>} \mmlToken{mi}[href="https://a.example",style="color:#123"]{x} \color{#123}{y} \color{red}{z}\)`,
  )
  expect(markup).not.toMatch(/<img|a\.example|#123/)
  expect(markup).toContain('fill:var(--a2ui-danger)')
})

test('a label does not outlast its formula', async () => {
  const { warnings } = await renderer.text(card('$$a\\label{one}$$\n\n$$b\\label{one}$$'))
  expect(codes(warnings)).toEqual([])
})

test('formulas count against the limits', async () => {
  const limited = createRenderer({ limits: { typesetWork: 1000 } })
  await expect(limited.text(card(R`\(x^2\) `.repeat(50)))).rejects.toThrow(/typesetWork/)
})
