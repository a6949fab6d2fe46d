// Each format holds every word and address that the HTML page does, or a warning names the component that lost it.
import { isTag, isText } from 'domhandler'
import { parseDocument } from 'htmlparser2'
import { getDocumentProxy } from 'unpdf'
import { expect, test } from 'vitest'
import { builtInCatalogs } from '../../catalog/index.ts'
import { createRenderer } from '../../src/entries/node.ts'
import { generatedSurfaces, WORD } from '../support/generated-surfaces.ts'

const renderer = createRenderer()
const surfaces = generatedSurfaces(1, 3)

/** The words and addresses that a reader of the markup meets, each with its component's id. */
function contentOf(markup: string): Map<string, string> {
  const found = new Map()
  function visit(node, outerId) {
    const { attribs = {} } = node
    const id = attribs['data-a2ui-id'] ?? outerId
    if (/^(head|style|script)$/.test(node.name) || /display:none/.test(attribs.style)) return
    const words = isText(node) ? node.data : [attribs.alt, attribs.value, attribs.placeholder].join(' ')
    for (const word of words.match(WORD) ?? []) found.set(word.toLowerCase(), id)
    // An image with no alt text is a decoration.
    const address = attribs.href ?? (node.name !== 'img' || attribs.alt ? attribs.src : undefined)
    if (isTag(node) && address) found.set(address, id)
    for (const child of node.children ?? []) visit(child, id)
  }
  visit(parseDocument(markup), undefined)
  return found
}

async function pdfContent(pdf) {
  const file = await getDocumentProxy(pdf)
  let content = ''
  for (let number = 1; number <= file.numPages; number++) {
    const page = await file.getPage(number)
    content += (await page.getTextContent()).items.map(({ str }: any) => str).join('')
    content += (await page.getAnnotations()).map(({ url, unsafeUrl }) => ` ${url ?? unsafeUrl} `).join('')
  }
  return content
}

/** What a reader is shown. A message's summary repeats its words, and would hide a loss. */
const READERS = {
  text: ({ text }) => text,
  pdf: ({ pdf }) => pdfContent(pdf),
  email: ({ html }) => [...contentOf(html).keys()].join(' '),
  slack: ({ blocks }) => JSON.stringify(blocks),
  teams: ({ warnings, ...message }) =>
    JSON.stringify(message, (key, value) => (/^(fallbackText|speak|summary)$/.test(key) ? undefined : value)),
}

test('the surfaces use every built-in component, and are valid', async () => {
  const names = builtInCatalogs.flatMap(({ components }) => [...components.keys()])
  expect(new Set(surfaces.map(({ name }) => name))).toEqual(new Set(names))
  for (const { messages } of surfaces) {
    const { warnings } = await renderer.html(messages)
    // A Card's title is drawn, though the catalog has none.
    expect(warnings.filter(({ message }) => !/^Card has no `(sub)?title`/.test(message))).toEqual([])
  }
})

test.each(Object.keys(READERS))(
  '%s holds every word and address of the page, or warns',
  async (format) => {
    const lost = []
    // These two draw pictures, which is slow, so they get one surface for each component.
    for (const { messages } of /pdf|email/.test(format) ? surfaces.filter((_, index) => index % 3 === 0) : surfaces) {
      const result = await renderer[format](messages)
      const held = (await READERS[format](result)).toLowerCase()
      const page = await renderer.html(messages)
      // What is wrong with the input in every format excuses nothing.
      const warnings = result.warnings.slice(page.warnings.length)
      for (const [piece, id] of contentOf(page.html)) {
        if (held.includes(piece) || warnings.some(({ componentId }) => componentId === id)) continue
        const component = messages[1].updateComponents.components.find((one) => one.id === id)
        lost.push(`${piece} of ${JSON.stringify(component)}`)
      }
    }
    expect(lost).toEqual([])
  },
  60_000,
)
