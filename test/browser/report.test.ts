import { execFileSync } from 'node:child_process'
import { readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import axe from 'axe-core'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { launch, watchErrors } from '../support/browser.ts'
import { column, hello, surface, text } from '../support/messages.ts'
import { cli, ROOT, scratch } from '../support/processes.ts'

let browser: any
beforeAll(async () => {
  browser = await launch()
})
afterAll(() => browser?.close())

async function open(path, width = 1280) {
  const page = await browser.newPage({ viewport: { width, height: 800 }, permissions: ['clipboard-write'] })
  const errors = watchErrors(page)
  page.on('request', (request) => /^(file|data):/.test(request.url()) || errors.push(request.url()))
  await page.goto(pathToFileURL(path).href)
  await page.evaluate(axe.source)
  expect((await page.evaluate('axe.run()')).violations.map(({ id }) => id)).toEqual([])
  return { page, errors }
}

test('the report stands alone, outlines causes, filters, and works by keyboard', async () => {
  const cwd = scratch()
  const put = (name, input) => writeFileSync(join(cwd, name), JSON.stringify(input))
  const bill = (total) => surface(column(text('title', 'Bill'), text('total', total)))
  const markup = '</script><img src=x onerror=alert(1)>'
  for (const name of ['a.json', 'b.json', 'gone.json']) put(name, bill('$18.00'))
  cli(['test', '.', '--update'], { cwd })
  put('a.json', bill(markup))
  put('c.json', hello)
  rmSync(join(cwd, 'gone.json'))
  cli(['test', '.'], { cwd })

  const { page, errors } = await open(join(cwd, 'a2ui-report.html'))
  expect(await page.locator('.causes').innerText()).toContain(markup)
  expect(await page.locator('figcaption').allTextContents()).toEqual(['before', 'after', 'difference'])
  const [picture, outline] = await Promise.all(
    ['.picture-after', '.picture-after .outline'].map((one) => page.locator(one).boundingBox()),
  )
  expect(((outline.x - picture.x) / picture.width) * 480).toBeCloseTo(16, 0)
  await page.keyboard.press('ArrowRight')
  expect(await page.getByRole('slider').inputValue()).toBe('60')
  await page.keyboard.press('o')
  expect(await page.locator('.outline').count()).toBe(0)
  await page.keyboard.press('j')
  expect(await page.locator('h2').innerText()).toBe('c.json missing')
  await page.getByRole('button', { name: 'passed 1', exact: true }).click()
  expect(await page.locator('.item').allInnerTexts()).toEqual([expect.stringContaining('b.json')])
  expect(await page.locator('.extras').textContent()).toContain('gone.json')
  expect(errors).toEqual([])
})

test('a case can be found, linked to, scrolled by keyboard and accepted alone', async () => {
  const cwd = scratch()
  const put = (name, ...components) => writeFileSync(join(cwd, name), JSON.stringify(surface(column(...components))))
  const tall = text('tall', 'A line\n'.repeat(80))
  put("it's.json", tall)
  put("x it's.json", tall, { id: 'rule', component: 'Divider' })
  put('warned.json', { id: 'odd', component: 'Nonesuch' })
  writeFileSync(join(cwd, 'broken.json'), '{')
  cli(['test', '.', '--widths', '360', '--json', 'results.json'], { cwd })

  let command = ''
  for (const width of [390, 1280]) {
    const { page, errors } = await open(join(cwd, 'a2ui-report.html'), width)
    const scrolled = () => page.evaluate('scrollY + document.querySelector("main").scrollTop')
    command = await page.locator('.command code').first().innerText()
    await page.keyboard.press('c')
    await page.getByRole('button', { name: 'Copied' }).focus()
    await page.keyboard.press('j')
    expect(await page.locator('.command button').allInnerTexts()).toEqual(['Copy', 'Copy'])
    await page.keyboard.press('k')
    await page.keyboard.press('End')
    await expect.poll(scrolled).toBeGreaterThan(200)
    await page.evaluate(() => new Promise((done) => setTimeout(done, 300)))
    await page.keyboard.type('jj')
    expect(await page.locator('h2').innerText()).toBe("x it's.json missing")
    expect(await scrolled()).toBe(0)
    await page.reload()
    expect(await page.locator('h2').innerText()).toBe("x it's.json missing")
    await page.keyboard.type('/divider')
    expect(await page.locator('.item').allInnerTexts()).toEqual([expect.stringContaining("x it's.json")])
    await page.getByRole('searchbox').fill('broken')
    expect(await page.locator('main').innerText()).toContain('There is no picture')
    await page.getByRole('searchbox').fill('')
    await page.getByRole('button', { name: /^warnings/i }).click()
    expect(await page.locator('.list').innerText()).toMatch(/^(?!.*it's).*warned/s)
    expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(width)
    expect(errors).toEqual([])
  }
  const local = command.replace('npx a2ui-ssr', `"${process.execPath}" "${join(ROOT, 'dist/cli.js')}"`)
  expect(execFileSync('sh', ['-c', local], { cwd, encoding: 'utf8' })).toContain('1 case: 1 added')
  const { page } = await open(join(cwd, 'a2ui-report.html'))
  const statuses = await page.locator('.dot').evaluateAll((dots) => dots.map((dot) => dot.ariaLabel))
  expect(statuses).toEqual(['added', 'missing', 'missing', 'failed'])
  expect(JSON.parse(readFileSync(join(cwd, 'results.json'), 'utf8')).cases).toHaveLength(4)
})

test('zoom goes to each change, in every mode and on a phone', async () => {
  const cwd = scratch()
  const put = (digit) => {
    const parts = [
      text('a', `${'wide '.repeat(9)}${digit}`),
      text('tall', 'A line\n'.repeat(30)),
      text('b', `${digit}`),
    ]
    writeFileSync(join(cwd, 'a.json'), JSON.stringify(surface(column(...parts))))
  }
  put(8)
  cli(['test', '.', '--update'], { cwd })
  put(3)
  cli(['test', '.'], { cwd })

  for (const width of [360, 1280]) {
    const { page, errors } = await open(join(cwd, 'a2ui-report.html'), width)
    const positions = () =>
      page.locator('.pane').evaluateAll((all) => all.map((one) => [one.scrollLeft, one.scrollTop]))
    // Whether the line with this cause is inside the pane, and the pane is on the screen.
    const isOn = async (cause) => {
      const pane = await page.locator('.pane').last().boundingBox()
      const line = await page.locator('.pane').last().locator('.outline').nth(cause).boundingBox()
      return line.y >= pane.y && line.y + line.height <= pane.y + pane.height && pane.y + pane.height <= 800
    }
    await page.getByRole('button', { name: 'Zoom to change 1 of 2' }).click()
    expect(await page.locator('.picture-after img').boundingBox()).toMatchObject({ width: 4 * 480 })
    expect(
      await page
        .locator('img')
        .first()
        .evaluate((one) => getComputedStyle(one).imageRendering),
    ).toBe('pixelated')
    expect((await positions())[0][0]).toBeGreaterThan(500)
    for (const mode of '231') {
      await page.keyboard.type(`${mode}n`)
      await expect.poll(() => isOn(1)).toBe(true)
      await page.keyboard.press('p')
      await expect.poll(() => isOn(0)).toBe(true)
    }
    const [start] = await positions()
    await page.keyboard.press('ArrowDown')
    const [moved] = await positions()
    expect(moved[1]).toBeGreaterThan(start[1])
    await expect.poll(positions).toEqual([moved, moved, moved])
    await page.keyboard.press('+')
    expect(await page.locator('.factor').innerText()).toBe('8×')
    expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(width)
    await page.keyboard.press('0')
    expect(await page.locator('.zoomed').count()).toBe(0)
    expect(errors).toEqual([])
  }
})

test("the gallery shows a team's components in each of its themes", async () => {
  const path = join(scratch(), 'gallery.html')
  cli(['catalog', 'gallery', '--config', join(ROOT, 'examples/catalog/a2ui.config.ts'), '-o', path])
  const { page, errors } = await open(path)
  const names = await page.locator('h2').allInnerTexts()
  expect(names).toEqual([...names].sort(new Intl.Collator('en').compare))
  await page.getByRole('link', { name: 'StatusBadge' }).click()
  await page.getByText('brand', { exact: true }).click()
  const shown = await page
    .locator('#StatusBadge img:visible')
    .evaluateAll((images) => images.map((image) => image.dataset.theme))
  expect(shown).toEqual(Array(7).fill('brand'))
  expect(errors).toEqual([])

  const { page: phone } = await open(path, 360)
  const visible = (selector) => phone.locator(`${selector}:visible`).allInnerTexts()
  expect(await phone.evaluate('document.documentElement.scrollHeight')).toBeLessThan(1600)
  await phone.getByRole('link', { name: 'StatusBadge' }).click()
  expect(await visible('h2')).toEqual(['StatusBadge'])
  await phone.getByRole('link', { name: 'Index' }).click()
  expect(await visible('.item-name')).toEqual(names)
  await phone.keyboard.type('/badge warn')
  expect(await visible('summary')).toEqual(['tone-warn'])
})
