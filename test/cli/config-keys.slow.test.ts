import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { hello } from '../support/messages.ts'
import { cli, scratch } from '../support/processes.ts'

test('the CLI refuses a misspelt key, and warns of a nested one', () => {
  const cwd = scratch()
  const run = (config) => {
    writeFileSync(join(cwd, 'config.json'), JSON.stringify(config))
    return cli(['render', '--format', 'text', '--config', 'config.json'], { cwd, input: JSON.stringify(hello) })
  }
  expect(run({ stirct: true })).toMatchObject({ status: 2, stderr: expect.stringContaining('Did you mean `strict`?') })
  expect(run({ themes: { brand: { bse: 'dark' } } })).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('`themes.brand.bse`. Did you mean `base`?'),
  })
})
