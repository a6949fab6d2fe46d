import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { resolve } from 'node:path'
import { createRenderer } from 'a2ui-ssr'
import { afterAll, expect, test } from 'vitest'
import { drawWith, face, fraunces, interFile } from '../support/fonts.ts'
import { surface } from '../support/messages.ts'
import { samePixels } from '../support/pixels.ts'
import { cli } from '../support/processes.ts'

mkdirSync('generated', { recursive: true })
// Inside the package, so that a built module finds it by name, and the app has our packages.
const app = resolve(mkdtempSync('generated/fonts-'))
afterAll(() => rmSync(app, { recursive: true }))
cpSync(interFile('Black'), `${app}/public/fonts/black.woff2`)

const messages = surface([{ id: 'root', component: 'Sample' }], undefined, { catalogId: 'app' })
let built = 0

/** Builds a catalog whose one view is a paragraph with these props, and draws it. */
async function drawApp(head, props, css = '') {
  const name = `${app}/catalog-${built++}`
  writeFileSync(`${name}.css`, css)
  writeFileSync(
    `${name}.jsx`,
    `import { createCatalog } from '@copilotkit/a2ui-renderer'
import { z } from 'zod3'
${head}
export const catalog = createCatalog({ Sample: { props: z.object({}) } }, { Sample: () => <div><p ${props}>Hamburg Łź</p></div> }, { catalogId: 'app' })`,
  )
  const { status, stderr } = cli(['catalog', 'build', `${name}.jsx`, '--css', `${name}.css`, '-o', `${name}.js`])
  expect([status, stderr]).toEqual([0, ''])
  const { default: catalog } = await import(`${name}.js`)
  const { png, warnings } = await createRenderer({ catalogs: [catalog] }).png(messages, { scale: 1, width: 300 })
  return { png, css: catalog.css, warnings: warnings.map(({ message }) => message) }
}

const expected = (style, css) => drawWith('satori')(`<p style="${style}">Hamburg Łź</p>`, css)
const inFraunces = () => expected('font-family:Fraunces Variable', fraunces('index'))
const inBlack = () => expected('font-family:Black', face('Black', interFile('Black')))
const MONO = 'node_modules/@fontsource/jetbrains-mono'
const copiedByTailwind = readFileSync('node_modules/@fontsource-variable/fraunces/index.css', 'utf8')

test.each([
  [
    "Fontsource's rules without their files",
    '',
    '',
    `${copiedByTailwind} p { font-family: 'Fraunces Variable' }`,
    inFraunces,
  ],
  [
    'an import of Fontsource',
    "import '@fontsource-variable/fraunces'",
    '',
    "p { font-family: 'Fraunces Variable' }",
    inFraunces,
  ],
  [
    'a file in `public`',
    '',
    '',
    '@font-face { font-family: B; src: url(/fonts/black.woff2?v=2) } p { font-family: B }',
    inBlack,
  ],
  [
    "a variable of next/font's, from Fontsource's package",
    "import { Fraunces as Serif } from 'next/font/google'\nconst font = Serif({\n  variable: '--font-display',\n  subsets: ['latin'],\n})",
    '',
    'p { font-family: var(--font-display) }',
    inFraunces,
  ],
  [
    "next/font's local file",
    "import localFont from 'next/font/local'\nconst font = localFont({ src: [{ path: './public/fonts/black.woff2', weight: '400' }] })",
    'className={font.className}',
    '',
    inBlack,
  ],
])('a picture has the font of %s', async (_name, head, props, css, reference) => {
  const { png, warnings } = await drawApp(head, props, css)
  expect(warnings).toEqual([])
  expect(samePixels(png, await reference())).toBe(true)
})

test("next/font takes a static font's weights from Fontsource, as WOFF2 alone", async () => {
  const head = "import { JetBrains_Mono } from 'next/font/google'\nconst font = JetBrains_Mono({ weight: '200' })"
  const { png, css } = await drawApp(head, 'style={font.style}')
  const faces = ['latin-ext', 'latin'].map((subset) =>
    face('M', `${MONO}/files/jetbrains-mono-${subset}-200-normal.woff2`),
  )
  expect(samePixels(png, await expected('font-family:M', faces.join('')))).toBe(true)
  expect(css).not.toContain('data:font/woff;')
})

test.each([
  [
    "import { Open_Sans } from 'next/font/google'\nconst font = Open_Sans()",
    'className={font.className}',
    '',
    /`Open Sans`.*install @fontsource\/open-sans/,
  ],
  [
    '',
    '',
    '@font-face { font-family: B; src: url(./files/gone.woff2) } p { font-family: B }',
    /`B` is at `.*files\/gone.woff2`/,
  ],
])('a font that cannot be had is a warning with the fix: %s%s%s', async (head, props, css, message) => {
  expect((await drawApp(head, props, css)).warnings).toEqual([expect.stringMatching(message)])
})
