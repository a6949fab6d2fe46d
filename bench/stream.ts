import { createRenderer } from '../dist/index.js'
import { column, create, surface, text, update, write } from '../test/support/messages.ts'
import { all, cut, nextSurface, openSource } from '../test/support/streams.ts'
import { median, race, table, timed } from './measure.ts'

const renderer = createRenderer()
const rows = (count: number) => column(...Array.from({ length: count }, (_, n) => text(`t${n}`, `Line ${n}`)))
const say = (messageId: string, delta: string) => ({ type: 'TEXT_MESSAGE_CHUNK', messageId, delta })

/** Events until there is a megabyte of them. */
function megabyte(event: (index: number) => unknown) {
  const events = []
  for (let size = 0; size < 1e6; size += JSON.stringify(events.at(-1)).length) events.push(event(events.length))
  return events
}

const HISTORIES = {
  None: [],
  '1 MB of prose': megabyte((index) => say(`m${Math.floor(index / 50)}`, 'some words ')),
  '1 MB of other cards': megabyte((index) =>
    say(`m${index}`, JSON.stringify([create({ surfaceId: `s${index}` }), update(rows(80), `s${index}`)])),
  ),
  '1 MB of writes to this card': megabyte((index) =>
    say(`m${index}`, JSON.stringify(write('/note', `${index}`.padEnd(400)))),
  ),
}

/** From a chunk that changes one component, after which the source is quiet, to its event. */
async function chunkToEvent(count: number, history) {
  const source = openSource()
  const events = renderer.stream(source.body)
  async function change(words: string) {
    source.send(say(words, JSON.stringify(update([text('t0', words)]))))
    while (!(await nextSurface(events)).html.includes(words));
  }
  source.send(say('first', JSON.stringify(surface(rows(count)))), ...history)
  await change('Ready')
  // The other cards' events are not what is timed.
  await change('Steady')
  const times = []
  for (let round = 0; round < 40; round++) times.push(await timed(() => change(`Change ${round}.`)))
  await events.return(undefined)
  return median(times)
}

export async function stream() {
  const counts = [10, 100, 1000]
  const waits = []
  for (const [name, history] of Object.entries(HISTORIES)) {
    const times = []
    for (const count of counts) times.push(await chunkToEvent(count, history))
    waits.push([name, ...times])
  }
  table('From a chunk to its event, ms', ['Earlier events', ...counts.map((count) => `${count} components`)], waits)

  const costs = []
  for (const count of counts) {
    const json = JSON.stringify(surface(rows(count)))
    const tokens = cut(json, 4)
    const { chunked, whole } = await race(
      { chunked: () => all(renderer.stream(tokens)), whole: () => renderer.json(json) },
      { warmUps: 20, rounds: 41, prepare: () => undefined },
    )
    costs.push([count, chunked, whole, chunked / whole])
  }
  table('A whole stream', ['Components', 'In chunks of 4 characters, ms', 'In one render, ms', 'Ratio'], costs)
}
