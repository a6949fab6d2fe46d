import PostalMime from 'postal-mime'
import { describe, expect, test } from 'vitest'
import { createRenderer } from '../../src/entries/node.ts'
import { expectSoundEmail } from '../support/email-lint.ts'
import { button, column, hello, surface, text } from '../support/messages.ts'
import { dataUri, solidPng } from '../support/pixels.ts'

const renderer = createRenderer()
const themed = (light) => createRenderer({ themes: { light } })
const link = 'https://example.com/app'

describe('a theme', () => {
  const logo = { url: 'https://example.com/logo.png', alt: 'Acme' }
  const footer = 'Acme <Ltd>. [Unsubscribe](https://example.com/stop)'

  test('puts its logo above the card, and its footer below and in the text', async () => {
    const brand = themed({ logo, footer })
    const email = await brand.email(hello)
    expect(email.html).toMatch(
      /<img src="https:\/\/example.com\/logo.png" alt="Acme" height="32".*Hello.*Acme &lt;Ltd&gt;.*href="https:\/\/example.com\/stop"/,
    )
    expect(email.text).toMatch(/Hello.*\n\nAcme <Ltd>. Unsubscribe \(https:\/\/example.com\/stop\)$/s)
    expect(email.warnings).toEqual([])
    await expectSoundEmail(hello, brand)
  })

  test('has its logo attached or refused as any image is', async () => {
    const inline = await themed({ logo: { ...logo, url: dataUri('image/png', solidPng([255, 0, 0])) } }).email(hello)
    expect(inline.html).toContain(`src="cid:${inline.attachments[0].cid}"`)
    for (const url of ['https://example.com/logo.svg', 'data:image/png;base64,AAAA']) {
      const { html, warnings } = await themed({ logo: { ...logo, url } }).email(hello)
      expect(html).toMatch(/>Acme</)
      expect(html).not.toMatch(/<img|"data:/)
      expect(warnings).toMatchObject([{ code: 'image_unavailable' }])
    }
  })

  test.each([
    { logo: logo.url },
    { logo: { ...logo, url: 'logo.png' } },
    { logo: { ...logo, height: '2em' } },
    { footer: [] },
  ])('is refused with %j', (theme) =>
    expect(() => themed(theme)).toThrow(/The theme "light" cannot use its (logo|footer)\. Give/),
  )

  test.each([
    [{}, "-apple-system,'Segoe UI',Roboto,Helvetica,Arial,sans-serif"],
    [{ font: '"Acme Sans", sans-serif' }, "'Acme Sans',-apple-system,'Segoe UI',Roboto,Helvetica,Arial,sans-serif"],
    [{ font: 'var(--brand), Georgia, serif' }, 'Georgia,serif'],
  ])('with the tokens %j is set in %s', async (tokens, families) => {
    const { html } = await themed({ tokens, footer }).email(hello)
    expect(new Set(html.match(/(?<=font-family:)[^;"]+/g))).toEqual(new Set([families]))
  })

  test('offers its web font to every client but Outlook for Windows', async () => {
    const fonts = [{ family: 'Acme', data: new Uint8Array(), url: 'https://example.com/a.woff2' }]
    const { html } = await themed({ fonts }).email(hello)
    expect(html).toMatch(
      /<!--\[if !mso\]><!--><style>@font-face\{font-family:"Acme".*a\.woff2.*<!--<!\[endif\]--><\/head>/,
    )
    expect(html).toContain("font-family:'Acme',-apple-system")
  })
})

test.each([
  [['# Refund', 'Today', 'Dr. Lee asks for $12.50 back. It is late.'], {}, 'Dr. Lee asks for $12.50 back.'],
  [['It shipped. It comes on Friday.'], {}, 'It shipped.'],
  [['It shipped.', 'It comes on Friday.'], { subject: 'It' }, 'It shipped.'],
  [['# 予約', '確定しました。明日です。'], {}, '確定しました。'],
  [['Words.'], { preheader: 'Two <b>\nlines' }, 'Two &lt;b> lines'],
])('the preview of %j with %j is %j', async (lines, options, preview) => {
  const { html } = await renderer.email(surface(column(...lines.map((line, at) => text(`t${at}`, line)))), options)
  expect(/mso-hide:all">([^\u200C]*)/.exec(html)[1]).toBe(preview)
})

describe.each([
  ['TextField', {}, true],
  ['DateTimeInput', { enableDate: true }, true],
  ['Slider', { max: 10 }, true],
  ['CheckBox', {}, false],
  ['ChoicePicker', { options: [{ label: 'A', value: 'a' }] }, false],
])('an empty %s', (component, props, hasWords) => {
  const input = { id: 'input', component, label: 'Why', value: { path: '/why' }, ...props }
  const form = surface(column(input, button('ok', 'Send', 'send')))

  test('is asked on the answer page', async () => {
    const email = await renderer.email(form, { link })
    expect(email.html).toMatch(/Why.*>Asked on the answer page</)
    expect(email.text).toContain('asked on the answer page')
  })

  test.each([
    ['no link', form, {}],
    ['a link to no page', form, { link: 'mailto:a@example.com' }],
    ['a read-only card', form, { link, readOnly: true }],
    ['no button', surface(column(input)), { link }],
  ])('promises nothing with %s', async (_, messages, options) => {
    const email = await renderer.email(messages, options)
    expect(email.html + email.text).not.toContain('answer page')
    expect(email.html.includes('Not filled in')).toBe(hasWords)
  })
})

test('an input that is filled, or whose entry goes nowhere, is not asked', async () => {
  const field = (id, value) => ({ id, component: 'TextField', label: id, value })
  const form = surface(column(field('a', 'Oslo'), field('b', ''), button('ok', 'Send', 'send')))
  expect((await renderer.email(form, { link })).html.match(/>(Oslo|Not filled in|Asked[^<]*)</g)).toEqual([
    '>Oslo<',
    '>Not filled in<',
  ])
})

test.each([
  'The Accounts Payable Department of Example Holdings International, Northern Europe and the Baltics',
  'Zoë Ångström-Lindqvist, Head of "Purchasing" for the Île-de-France region (acting)',
  'Александра Константиновна Преображенская',
  '株式会社サンプル東京本社経理部支払管理課山田太郎',
  `${'x'.repeat(90)} back\\slash`,
])('the name %j comes back whole, and is parted only between words or characters', async (name) => {
  const mailbox = `"${name.replace(/["\\]/g, '\\$&')}" <a@example.com>`
  const { eml } = await renderer.eml(hello, { from: mailbox, to: `${mailbox}, ${mailbox}` })
  const { from, to } = await PostalMime.parse(eml)
  expect([from, ...to]).toEqual(Array(3).fill({ name, address: 'a@example.com' }))
  expect(eml.split('\r\n').filter((line) => line.includes('=?') && line.length > 76)).toEqual([])
  const pieces = eml.match(/(?<==\?UTF-8\?B\?)[^?]+/g)?.map((piece) => Buffer.from(piece, 'base64').toString()) ?? []
  const words = name.split(' ')
  for (const word of pieces.flatMap((piece) => piece.trim().split(' ')))
    expect(words.length > 1 ? words : name).toContain(word)
})
