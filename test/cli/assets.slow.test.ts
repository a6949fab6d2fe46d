import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { createApp, createRenderer } from 'a2ui-ssr'
import { expect, test } from 'vitest'
import { hello } from '../support/messages.ts'
import { cli, scratch } from '../support/processes.ts'

test("`assetsDir` is refused until the command has filled it, and when it is another release's", async () => {
  const assetsDir = join(scratch(), 'files')
  const draw = () => createRenderer({ assetsDir }).png(hello)
  await expect(draw()).rejects.toThrow(`Run \`npx a2ui-ssr assets -o DIR\` and deploy DIR as ${assetsDir}`)

  expect(cli(['assets', '-o', assetsDir])).toMatchObject({ status: 0, stderr: '' })
  expect((await draw()).png).toEqual((await createRenderer().png(hello)).png)
  writeFileSync(join(assetsDir, 'assets/loader.js'), 'copied')
  expect(await (await createApp({ assetsDir, log: false }).request('/assets/loader.js')).text()).toBe('copied')

  writeFileSync(join(assetsDir, 'assets/stamp.txt'), 'older')
  await expect(draw()).rejects.toThrow('a2ui-ssr assets')
  expect(cli(['assets', '-o', assetsDir]).status).toBe(0)
  await expect(draw()).resolves.toMatchObject({ warnings: [] })
})

test('the command says what is wrong with its folder', () => {
  expect(cli(['assets'])).toMatchObject({ status: 2, stderr: expect.stringContaining('-o') })
  const file = join(scratch(), 'file')
  writeFileSync(file, '')
  expect(cli(['assets', '-o', file])).toMatchObject({ status: 2, stderr: expect.stringContaining('not a folder') })
})
