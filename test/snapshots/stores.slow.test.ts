import { mkdirSync, readdirSync, utimesSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { getPlatformProxy } from 'wrangler'
import { directoryStore } from '../../snapshots/stores/directory.ts'
import { r2Store } from '../../snapshots/stores/r2.ts'
import { OFFLINE, ROOT, scratch } from '../support/processes.ts'

let proxy: any
beforeAll(async () => {
  Object.assign(process.env, OFFLINE)
  proxy = await getPlatformProxy({ configPath: join(ROOT, 'wrangler.toml'), persist: false })
})
afterAll(() => proxy?.dispose())

describe.each([
  ['a directory', () => directoryStore(join(scratch(), 'new'))],
  ['R2', () => r2Store(proxy.env.SNAPSHOTS)],
])('%s', (_, open) => {
  test('gives back what was put, until it is deleted', async () => {
    const store = open()
    expect(await store.get('a/one')).toBeUndefined()
    await store.put('a/one', Uint8Array.of(0, 255))
    expect([...(await store.get('a/one'))]).toEqual([0, 255])
    await store.delete('a/one')
    await store.delete('a/one')
    await store.delete('never/one')
    expect(await store.get('a/one')).toBeUndefined()
  })

  test('lets just one of 20 create a key', async () => {
    const store = open()
    const made = await Promise.all(Array.from({ length: 20 }, (_, at) => store.create('d/one', Uint8Array.of(at))))
    expect(made.filter(Boolean)).toHaveLength(1)
    expect([...(await store.get('d/one'))]).toEqual([made.indexOf(true)])
  })

  test('lists the front of one folder, in order', async () => {
    const store = open()
    for (const key of ['b/3', 'b/1', 'bb/0', 'b/2']) await store.put(key, new Uint8Array())
    expect([await store.list('b', 2), await store.list('none', 2)]).toEqual([['b/1', 'b/2'], []])
  })

  test('never shows a reader part of a write', async () => {
    const store = open()
    const writes = Promise.all([1, 2, 3].map((byte) => store.put('c/big', new Uint8Array(500_000).fill(byte))))
    const reads = []
    for (let turn = 0; turn < 10; turn++) reads.push(await store.get('c/big'))
    await writes
    for (const bytes of [...reads.filter(Boolean), await store.get('c/big')])
      expect([bytes.length, new Set(bytes).size]).toEqual([500_000, 1])
  })
})

test('a directory clears away what a crash left half written', async () => {
  const root = scratch()
  mkdirSync(join(root, '.incomplete'))
  for (const name of ['old', 'new']) writeFileSync(join(root, '.incomplete', name), 'half')
  utimesSync(join(root, '.incomplete/old'), 1, 1)
  await directoryStore(root).list('expiry', 1)
  expect(readdirSync(join(root, '.incomplete'))).toEqual(['new'])
})
