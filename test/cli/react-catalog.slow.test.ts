import { spawnSync } from 'node:child_process'
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { resolve } from 'node:path'
import { createRenderer } from 'a2ui-ssr'
import { defineCatalog, defineComponent } from 'a2ui-ssr/catalog'
import { createElement } from 'react'
import { afterAll, expect, test } from 'vitest'
import * as z from 'zod'
import { z as z3 } from 'zod3'

const FIXTURES = 'test/fixtures/react'
mkdirSync('generated', { recursive: true })
// Inside the package, so that a built module finds it by name.
const folder = mkdtempSync('generated/react-')
afterAll(() => rmSync(folder, { recursive: true }))

const surface = (components, value = {}) => [
  { version: 'v0.9', createSurface: { surfaceId: 's', catalogId: 'test:react' } },
  { version: 'v0.9', updateComponents: { surfaceId: 's', components } },
  { version: 'v0.9', updateDataModel: { surfaceId: 's', value } },
]
const cli = (args, input = []) =>
  spawnSync(process.execPath, ['dist/cli.js', ...args], { input: JSON.stringify(input), encoding: 'utf8' })
const render = (file, input, ...flags) => cli(['render', '-', '--catalog', `${FIXTURES}/${file}`, ...flags], input)

const PANEL = surface(
  [
    { id: 'root', component: 'Panel', header: 'top', rows: { componentId: 'tag', path: '/tags' } },
    { id: 'top', component: 'Text', text: 'Stock' },
    { id: 'tag', component: 'Tag', label: { path: 'name' } },
  ],
  { tags: [{ name: 'Pears' }, { name: 'Plums' }] },
)

test("draws CopilotKit's style, with Zod 3, templates, context, paths, CSS modules, images and icons", () => {
  const { stdout, stderr } = render('copilot.tsx', PANEL, '--format', 'html', '--strict')
  expect(stderr).toBe('')
  expect(stdout).toMatch(/Stock.*class="pill_pill loud".*data:image\/svg.*lucide-check.*Pears.*Plums/s)
  expect(stdout).toContain('.pill_pill')
})

test('drops a javascript: address, as React does', () => {
  const input = surface([{ id: 'root', component: 'Link', to: ' JavaScript:void(0)' }])
  const { stdout } = render('copilot.tsx', input, '--format', 'html')
  expect(stdout).toContain('>Open</a>')
  expect(stdout).not.toMatch(/href=" ?javascript/i)
})

test("draws @a2ui/react's style, with Zod 4, checks, hooks and a binderless view, and conceals secrets", () => {
  const checks = [{ condition: { call: 'email', args: { value: { path: '/name' } } }, message: 'No address' }]
  const input = surface(
    [
      { id: 'root', component: 'Column', children: ['name', 'pin', 'echo', 'send'] },
      { id: 'name', component: 'Field', value: { path: '/name' }, checks },
      { id: 'pin', component: 'PasswordField', value: { path: '/pin' } },
      { id: 'echo', component: 'Echo', of: { path: '/name' } },
      { id: 'send', component: 'Send', action: { event: { name: 'send' } } },
    ],
    { name: 'Dana', pin: 'hunter2' },
  )
  const { stdout, stderr } = render('form.tsx', input, '--format', 'html')
  expect(stderr).toBe('')
  expect(stdout).toMatch(/value="Dana".*No address.*Fine.*>Dana<\/output>.*Sent 0/s)
  expect(stdout).not.toContain('hunter2')
})

test("builds a module for the library, whose stylesheet's font reaches pictures", async () => {
  const file = resolve(folder, 'catalog.js')
  const built = cli(['catalog', 'build', `${FIXTURES}/copilot.tsx`, '--css', `${FIXTURES}/app.css`, '-o', file])
  expect(built.stderr).toBe('')
  const { default: catalog } = await import(file)
  const draw = async (css) => (await createRenderer({ catalogs: [{ ...catalog, css }] }).svg(PANEL)).svg
  expect(await draw(catalog.css)).not.toEqual(await draw(catalog.css.replace(/@font-face\s*\{[^}]*\}/, '')))
  expect(cli(['validate', '-', '--catalog', file], PANEL).status).toBe(0)
})

test('says what to do about a module with no catalog, and about --css alone', () => {
  expect(render('ui/pill.tsx', PANEL).stderr).toContain('exports no catalog. Export')
  expect(cli(['render', '-', '--css', `${FIXTURES}/app.css`], PANEL).stderr).toContain('Name the module with --catalog')
})

test("reads web_core's schemas quietly inside Zod 3, and says why it cannot inside Zod 4", () => {
  const schemaWith = (zod) => {
    writeFileSync(
      `${folder}/${zod}.js`,
      `import { createComponentImplementation } from '@a2ui/react/v0_9'
      import { Catalog, DynamicStringSchema } from '@a2ui/web_core/v0_9'
      import { z } from '${zod}'
      const Tag = createComponentImplementation({ name: 'Tag', schema: z.object({ label: DynamicStringSchema }) }, () => null)
      export default new Catalog('test:react', [Tag])`,
    )
    return cli(['catalog', 'schema', '--catalog', `${folder}/${zod}.js`])
  }
  expect(schemaWith('zod3')).toMatchObject({ status: 0, stderr: '' })
  expect(schemaWith('zod').stderr).toContain('Tag has a Zod 4 schema with a part that Zod 4 cannot read')
})

test('says what to do about Zod 3, a foreign catalog and a React element in the library', async () => {
  expect(() => defineComponent({ name: 'A', schema: z3.object({}), view: () => null })).toThrow(/Zod 3.*zod\/v4/)
  expect(() => createRenderer({ catalogs: [{ id: 'theirs', components: new Map() }] })).toThrow('catalog build')
  const A = defineComponent({ name: 'A', schema: z.object({}), view: () => createElement('p', null, 'Hello') })
  const renderer = createRenderer({ catalogs: [defineCatalog({ id: 'test:react', name: 'a', components: [A] })] })
  await expect(renderer.html(surface([{ id: 'root', component: 'A' }]), { strict: true })).rejects.toThrow(
    /React element.*catalog build/,
  )
})
