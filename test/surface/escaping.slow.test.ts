import fc from 'fast-check'
import { DomUtils, parseDocument } from 'htmlparser2'
import { expect, test } from 'vitest'
import { createRenderer } from '../../src/entries/node.ts'
import { button, call, column, surface, text } from '../support/messages.ts'

const renderer = createRenderer()

test('no input text becomes markup, a style or a script link', async () => {
  const attacks = [
    '<script>',
    '</script>',
    '</style>',
    '<img src=x onerror=1>',
    '" onclick="1',
    "' style='evil",
    'javascript:evil',
    ' JaVa\tScRiPt:evil',
    '[a](javascript:evil)',
    '[a](data:text/html,evil)',
    '<javascript:evil>',
    '![a](vbscript:evil)',
    'red;evil:url(x)',
    '&lt;evil&gt;',
    '<!--',
    '\n',
    '`',
    '**',
  ]
  const attack = fc.array(fc.constantFrom(...attacks), { minLength: 1, maxLength: 4 }).map((parts) => parts.join(''))
  await fc.assert(
    fc.asyncProperty(attack, async (evil) => {
      const components = column(
        text(evil, evil, { accessibility: { label: evil }, weight: evil, variant: evil }),
        { id: 'image', component: 'Image', url: { path: '/evil' }, description: evil },
        { id: 'video', component: 'Video', url: evil },
        { id: 'icon', component: 'Icon', name: { svgPath: evil } },
        { id: 'field', component: 'TextField', label: evil, value: evil, variant: 'longText' },
        { id: 'unknown', component: evil, [evil]: evil },
        button('link', evil, evil, { action: { functionCall: call('openUrl', { url: evil }) } }),
      )
      const { html } = await renderer.html(surface(components, { evil }, { theme: { primaryColor: evil } }))
      const email = await renderer.email(
        surface(
          components.filter(({ id }) => !/^(image|icon)$/.test(id)),
          { evil },
          { theme: { primaryColor: evil } },
        ),
      )
      for (const { name, attribs } of DomUtils.findAll(() => true, parseDocument(html + email.html).children)) {
        expect(name).not.toMatch(/^(script|iframe|evil)$/)
        expect(Object.keys(attribs).filter((key) => key.startsWith('on'))).toEqual([])
        expect(`${attribs.style} ${attribs.class} ${attribs.d}`).not.toContain('evil')
        for (const url of [attribs.href, attribs.src]) expect(url ?? 'data:,').toMatch(/^(https?:|data:,$)/)
      }
    }),
    { seed: 4, numRuns: 300 },
  )
})
