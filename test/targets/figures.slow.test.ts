import { extractText, getDocumentProxy } from 'unpdf'
import { describe, expect, test } from 'vitest'
import { createRenderer } from '../../src/entries/node.ts'
import { ADDRESS, CROWDED, FIGURES, markdownTable } from '../support/figures.ts'
import { hello, surface, text } from '../support/messages.ts'

const renderer = createRenderer()
const one = (words) => surface([text('root', words)])
const squeezed = (words) => words.replace(/\s/g, '')

/** The lines of a PDF without their spaces, the size of its pages, and how far right its text reaches. */
async function read(messages, options = {}) {
  const file = await getDocumentProxy((await renderer.pdf(messages, options)).pdf)
  const lines = new Map()
  let [size, right] = [[], 0]
  for (let number = 1; number <= file.numPages; number++) {
    const page = await file.getPage(number)
    size = page.view.slice(2).map(Math.round)
    for (const { str, transform, width } of (await page.getTextContent()).items as any[]) {
      const line = `${number} ${Math.round(transform[5])}`
      lines.set(line, (lines.get(line) ?? '') + squeezed(str))
      if (str.trim()) right = Math.max(right, transform[4] + width)
    }
  }
  return { lines: [...lines.values()], size, right }
}

test.each(Object.keys(CROWDED))('a small PDF of %s has each figure on one line, inside its margin', async (name) => {
  const [messages, figures] = CROWDED[name]
  const { lines, size, right } = await read(messages, { paper: 'a5', orientation: 'portrait' })
  for (const figure of figures) {
    const given = JSON.stringify(messages).split(figure).length - 1
    expect(lines.join('\n').split(squeezed(figure)).length - 1, figure).toBe(given)
  }
  expect(right).toBeLessThan(size[0] - 32)
})

test('a PDF keeps the characters of a figure, and wraps an address', async () => {
  const { text: words } = await extractText((await renderer.pdf(one(`On ${FIGURES.join(' or ')}`))).pdf)
  for (const figure of FIGURES) expect(words[0]).toContain(figure)
  const { lines } = await read(CROWDED['a Markdown table of sentences'][0], { paper: 'a5' })
  expect(lines.filter((line) => line.includes(ADDRESS))).toEqual([])
  expect(lines.join()).toContain('.pdf')
})

test('a PDF turns its pages for a table that then fits, unless it is told how they lie', async () => {
  const [upright, turned] = [
    [595, 842],
    [842, 595],
  ]
  for (const name of ['a wide Markdown table', 'a wide Table']) {
    const { size, lines } = await read(CROWDED[name][0])
    expect(size).toEqual(turned)
    expect(lines.join('\n')).toContain(squeezed(FIGURES.join('')))
    expect((await read(CROWDED[name][0], { orientation: 'portrait' })).size).toEqual(upright)
  }
  expect((await read(CROWDED['a Markdown table of sentences'][0])).size).toEqual(upright)
  expect((await read(one(markdownTable(Array(40).fill('Sum'), Array(40).fill('$800,000'))))).size).toEqual(upright)
  expect((await read(hello, { orientation: 'landscape' })).size).toEqual(turned)
  await expect(renderer.pdf(hello, { orientation: 'up' as never })).rejects.toMatchObject({ code: 'invalid_option' })
})

describe.each(['satori', 'takumi'] as const)('%s', (engine) => {
  const draw = (messages) => renderer.png(messages, { engine, width: 360, scale: 1 })

  test('a figure that would straddle the end of a line moves to the next whole', async () => {
    for (const figure of ['1 234,56 €', 'USD 1,200', '2026-03-15', '15 Mar 2026', 'March 9, 2027']) {
      const words = 'What we agreed on in the end was **this**:'
      const [wrapped, broken] = [await draw(one(`${words} ${figure}`)), await draw(one(`${words}\\\n${figure}`))]
      expect(Buffer.from(wrapped.png).equals(broken.png), figure).toBe(true)
    }
  })

  test('a table that is too wide is stacked, with one line for each figure', async () => {
    const stacked = (cells) => draw(one(markdownTable(Array(cells.length).fill('Quarter'), cells)))
    const [short, long] = [await stacked(FIGURES.map(() => '1')), await stacked(FIGURES)]
    expect(short.height).toBeGreaterThan(FIGURES.length * 20)
    expect(long.height).toBe(short.height)
  })

  test.each(Object.keys(CROWDED))('nothing of %s is cut', async (name) => {
    expect((await draw(CROWDED[name][0])).warnings).toEqual([])
  })
})
