import { spawnSync } from 'node:child_process'
import { cpSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { decodeBaseline, encodeBaseline } from '../../snapshots/regression/baseline.ts'
import { column, surface, text } from '../support/messages.ts'
import { CLI, ROOT, scratch } from '../support/processes.ts'

const BASELINE = 'cases/__baselines__/a.json.light-480-en-US.png'
const dot = (fill) =>
  `data:image/svg+xml;base64,${btoa(`<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><rect width="9" height="9" fill="${fill}"/></svg>`)}`

function project(input) {
  const cwd = scratch()
  mkdirSync(join(cwd, 'cases'))
  const put = (path, content) =>
    writeFileSync(join(cwd, path), Buffer.isBuffer(content) ? content : JSON.stringify(content))
  const read = (path) => readFileSync(join(cwd, path))
  function run(flags = [], command = CLI) {
    const { stderr } = spawnSync(process.execPath, [command, 'test', 'cases', '--json', 'out.json', ...flags], { cwd })
    expect(String(stderr)).not.toContain('error')
    return JSON.parse(read('out.json'))
  }
  put('cases/a.json', input)
  return { put, read, run, one: (...args) => run(...args).cases[0] }
}

/** A copy of the built package with no wasm, and with each script passed through `edit`. */
function copyWithoutWasm(edit = (code) => code) {
  const copy = scratch()
  const lacking = /dist.(wasm|assets|types)$/
  cpSync(join(ROOT, 'dist'), join(copy, 'dist'), { recursive: true, filter: (path) => !lacking.test(path) })
  for (const path of ['node_modules', 'dist/assets']) symlinkSync(join(ROOT, path), join(copy, path))
  cpSync(join(ROOT, 'package.json'), join(copy, 'package.json'))
  for (const name of readdirSync(join(copy, 'dist/chunks'))) {
    const file = join(copy, 'dist/chunks', name)
    writeFileSync(file, edit(readFileSync(file, 'utf8')))
  }
  return copy
}

test('an unchanged case needs no engine and no thread, and has the results and warnings of a drawn one', () => {
  const { run } = project(surface(column(text('a', 'No font has \u{10FFFD}'), { id: 'b', component: 'Unheard' })))
  const {
    cases: [drawn],
    neverDrawn,
  } = run(['--update'])
  expect(drawn.warnings.map(({ code }) => code)).toContain('missing_glyph')
  const copy = copyWithoutWasm()
  writeFileSync(join(copy, 'dist/thread.js'), 'throw new Error("A thread started.")')
  const again = run([], join(copy, 'dist/cli.js'))
  expect(again.cases).toEqual([{ ...drawn, status: 'passed', recognised: true }])
  expect(again.neverDrawn).toEqual(neverDrawn)
})

test('a change of image, theme, font, option or the baseline itself is drawn', () => {
  const card = (fill) => surface(column(text('a', 'Hello'), { id: 'b', component: 'Image', url: dot(fill) }))
  const { put, read, one } = project(card('red'))
  one(['--update'])
  expect(one().recognised).toBe(true)
  expect(one(['--scale', '1']).status).toBe('changed')
  put('theme.json', { themes: { light: { tokens: { text: '#ff0000' } } } })
  expect(one(['--config', 'theme.json']).status).toBe('changed')
  const font = {
    family: 'extra',
    data: join(
      ROOT,
      'dist/assets/fonts',
      readdirSync(join(ROOT, 'dist/assets/fonts')).find((name) => /woff2?$|ttf$/.test(name)),
    ),
  }
  put('font.json', { themes: { light: { fonts: [font] } } })
  expect(one(['--config', 'font.json']).recognised).toBeUndefined()

  const red = decodeBaseline(read(BASELINE))
  put('cases/a.json', card('blue'))
  expect(one(['--update']).status).toBe('updated')
  put(BASELINE, encodeBaseline({ ...decodeBaseline(read(BASELINE)), png: red.png }))
  expect(one().status).toBe('changed')
})

test('other drawing code draws the case again, and only --update rewrites a baseline that still passes', () => {
  const { read, one } = project(surface([text('root', 'Hello')]))
  one(['--update'])
  const before = read(BASELINE)
  const copy = copyWithoutWasm((code) => code.replace(/(stringify\(\[")[\da-f]{64}"/, '$1other"'))
  symlinkSync(join(ROOT, 'dist/wasm'), join(copy, 'dist/wasm'))
  const other = join(copy, 'dist/cli.js')
  const drawn = one([], other)
  expect([drawn.status, drawn.recognised]).toEqual(['passed', undefined])
  expect(read(BASELINE).equals(before)).toBe(true)
  expect(one(['--update'], other).status).toBe('passed')
  expect(one([], other).recognised).toBe(true)
})

test('an update keeps a baseline that passes only by a tolerance', () => {
  const { put, read, one } = project(surface(column(text('stamp', '09:00'))))
  one(['--update'])
  const before = read(BASELINE)
  put('cases/a.json', surface(column(text('stamp', '09:01'))))
  for (const flags of [
    ['--masks', 'stamp'],
    ['--threshold', '0.5'],
  ])
    expect(one(['--update', ...flags]).status).toBe('passed')
  expect(read(BASELINE).equals(before)).toBe(true)
})

test('a baseline records its engine, and a change of engine is explained', () => {
  const { put, read, one } = project(surface([text('root', 'Hello')]))
  put('takumi.json', { engine: 'takumi' })
  one(['--update', '--config', 'takumi.json'])
  expect(decodeBaseline(read(BASELINE)).engine).toBe('takumi')
  expect(one(['--config', 'takumi.json']).recognised).toBe(true)
  expect(one(['--engine', 'takumi']).recognised).toBe(true)
  expect(one(['--config', 'takumi.json', '--engine', 'satori']).status).toBe('changed')
  expect(one()).toMatchObject({
    status: 'changed',
    changes: [],
    notes: [expect.stringContaining('drawn by the engine takumi, and this run uses satori')],
  })
})
