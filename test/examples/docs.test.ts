// The manual is read from the installed package too, so all that it points to must be in there.
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { dirname, join, normalize } from 'node:path/posix'
import MarkdownIt from 'markdown-it'
import { describe, expect, test } from 'vitest'
import manifest from '../../package.json' with { type: 'json' }

const read = (file) => readFileSync(file, 'utf8')
const blocksOf = (file) => new MarkdownIt({ html: true }).parse(read(file), {})
const allIn = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1])

const pages = [
  'README.md',
  'CHANGELOG.md',
  'examples/approval/README.md',
  ...readdirSync('docs', { recursive: true })
    .map((file) => `docs/${file}`)
    .filter((file) => file.endsWith('.md')),
]

// npm packs the first three whatever `files` says.
const packed = ['README.md', 'LICENSE', 'package.json', ...manifest.files]
const isPacked = (path) => existsSync(path) && packed.some((entry) => `${path}/`.startsWith(`${entry}/`))

const linksOf = (page) =>
  blocksOf(page)
    .flatMap((block) => block.children ?? block)
    .flatMap((token) =>
      token.type.startsWith('html_')
        ? allIn(token.content, /(?:href|src)="([^"]+)"/g)
        : (token.attrGet('href') ?? token.attrGet('src') ?? []),
    )
    .filter((link) => !/^[a-z]+:/.test(link))
    .map(decodeURI)

/** As GitHub names headings. */
function anchorsOf(page) {
  const slugs = blocksOf(page)
    .filter((_, index, blocks) => blocks[index - 1]?.type === 'heading_open')
    .map(({ children }) => children.map(({ content }) => content).join(''))
    .map((title) => title.toLowerCase().replace(/[^\p{L}\p{N} _-]/gu, ''))
    .map((title) => title.replaceAll(' ', '-'))
  return slugs.map((slug, index) => {
    const earlier = slugs.slice(0, index).filter((other) => other === slug).length
    return earlier ? `${slug}-${earlier}` : slug
  })
}

const namesIn = (list) =>
  list
    .split(',')
    .map((name) => name.trim().replace(/^type /, ''))
    .filter(Boolean)
    .map((name) => name.split(' as '))

/** It reads the source, since a built module has lost its types. */
function exportsOf(file) {
  const source = read(file).replace(/^\s*\/\/.*/gm, '')
  return [
    ...allIn(source, /^export (?:async )?(?:function\*?|const|class|interface|type) (\w+)/gm),
    ...allIn(source, /^export (default) /gm),
    ...allIn(source, /^export (?:type )?\* as (\w+)/gm),
    ...allIn(source, /^export (?:type |const )?\{([^}]*)\}/gm).flatMap((list) => namesIn(list).map((as) => as.at(-1))),
    ...allIn(source, /^export (?:type )?\* from '(\.[^']+)'/gm).flatMap((from) => exportsOf(join(dirname(file), from))),
  ]
}

describe.each(pages)('%s', (page) => {
  test('each link leads to a file in the package, and to a heading that it has', () => {
    const broken = linksOf(page).filter((link) => {
      const [path, anchor] = link.split('#')
      const file = path ? join(dirname(page), path) : page
      return !isPacked(file) || (anchor && !anchorsOf(file).includes(anchor))
    })
    expect(broken).toEqual([])
  })

  test('each example that it names is in the package', () => {
    const paths = allIn(read(page), /\b(examples\/[\w./-]*\w)/g)
    expect(paths.filter((path) => !isPacked(normalize(path)))).toEqual([])
  })

  test('each name that its code imports from the package is exported', () => {
    const code = blocksOf(page).flatMap(({ type, content }) => (type === 'fence' ? content : []))
    const imports = /(?:import|export) (?:type )?(?:(\w+),? )?(?:\{([^}]*)\} )?(?:from )?['"]a2ui-ssr(\/[^'"]+)?['"]/g
    const missing = [...code.join('\n').matchAll(imports)].flatMap(([, byDefault, list = '', subpath = '']) => {
      const entry = manifest.exports[`.${subpath}`]
      if (!entry) return `a2ui-ssr${subpath}`
      const exported = exportsOf(entry.types.replace('./dist/types/', '').replace('.d.ts', '.ts'))
      const names = [...(byDefault ? ['default'] : []), ...namesIn(list).map(([name]) => name)]
      return names.filter((name) => !exported.includes(name)).map((name) => `${name} from a2ui-ssr${subpath}`)
    })
    expect(missing).toEqual([])
  })
})
