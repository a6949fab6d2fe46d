import { spawnSync } from 'node:child_process'
import { existsSync, mkdirSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { surface, text } from '../support/messages.ts'
import { ROOT, scratch } from '../support/processes.ts'

test("the matcher follows Vitest's own rules for CI, new snapshots and --update", () => {
  const cwd = scratch()
  mkdirSync(join(cwd, 'node_modules'))
  symlinkSync(ROOT, join(cwd, 'node_modules/a2ui-ssr'))
  symlinkSync(join(ROOT, 'node_modules/vitest'), join(cwd, 'node_modules/vitest'))
  function vitest(total, flags = [], more = {}) {
    writeFileSync(
      join(cwd, 'bill.test.mjs'),
      `import 'a2ui-ssr/vitest'
      import { expect, test } from 'vitest'
      test('the bill', async () => {
        await expect(${JSON.stringify(surface([text('root', total)]))}).toMatchSurfaceSnapshot({ name: 'bill' })
        await expect(${JSON.stringify(surface([text('root', 'One')]))}).toMatchSurfaceSnapshot()
        await expect(${JSON.stringify(surface([text('root', 'Two')]))}).toMatchSurfaceSnapshot()
      })`,
    )
    const env = { PATH: process.env.PATH, NO_COLOR: '1', ...more }
    // Vitest's own 5 seconds are too few on a busy machine. The outer test's time bounds the run.
    const { status, stdout, stderr } = spawnSync(
      process.execPath,
      ['node_modules/vitest/vitest.mjs', 'run', '--testTimeout=0', ...flags],
      { cwd, env },
    )
    return { status, output: `${stdout}${stderr}` }
  }
  const folder = join(cwd, '__baselines__/bill.test.mjs')
  const result = (status, words) => ({ status, output: expect.stringContaining(words) })

  expect(vitest('$18.00', [], { CI: 'true' })).toEqual(result(1, 'There is no usable baseline'))
  expect(existsSync(folder)).toBe(false)
  expect(vitest('$18.00')).toEqual(result(0, '3 written'))
  expect(readdirSync(folder)).toContain('bill.light-480-en-US.png')
  expect(vitest('$13.00')).toEqual(result(1, '`root` (Text): text `$18.00` → `$13.00`'))
  expect(vitest('$13.00', ['--update'])).toEqual(result(0, '1 updated'))
  expect(vitest('$13.00', [], { CI: 'true' }).status).toBe(0)
})
