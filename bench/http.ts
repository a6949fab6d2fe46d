import { scratch, start, startWorker } from '../test/support/processes.ts'
import { examples, median, overEach, race, render, table } from './measure.ts'
import { against, nodeOnly } from './settings.ts'
import { cpuMilliseconds, megabytes } from './usage.ts'
import { versions } from './versions.ts'

const ENGINES = ['satori', 'takumi']

const serve = (cli: string) => start([cli, 'serve', '--port', '0'], /listening on http:\S+:(\d+)\n/, { cwd: scratch() })

/** Each engine has a server of its own, so that the memory is that engine's alone. */
async function startServers() {
  const starters = [
    ...versions().map(({ name, cli }) => ({ name, begin: () => serve(cli) })),
    ...(nodeOnly ? [] : [{ name: 'This tree in workerd', begin: () => startWorker() }]),
  ]
  const servers = []
  for (const engine of ENGINES) {
    for (const { name, begin } of starters) {
      const server = await begin()
      const draw = (body) => render(server, body, `png&engine=${engine}`)
      servers.push({ name, engine, pid: server.child.pid, draw, stop: server.stop })
    }
  }
  return servers
}

/** PNGs over HTTP, one at a time, beside a warm browser's screenshots. */
export async function overHttp(lit) {
  const servers = await startServers()
  const browser = { name: `Lit in Chromium ${lit.version.split('.')[0]}`, pid: lit.pid, draw: lit.shooters[0] }
  const contenders = [...servers, browser]
  const readings = contenders.map(() => [])
  const times = await race(
    { ...contenders.map(({ draw }) => overEach(draw)) },
    // A contender is read after the whole round, since its compiler and collector go on when it has answered.
    {
      afterRound() {
        for (const [at, { pid }] of contenders.entries())
          readings[at].push({ cpu: cpuMilliseconds(pid), memory: megabytes(pid) })
      },
    },
  ).finally(() => Promise.all(servers.map(({ stop }) => stop())))

  const rows = contenders.map(({ name, engine }, at) => {
    const measured = readings[at].slice(1)
    const cpu = median(measured.map(({ cpu }, round) => cpu - readings[at][round].cpu))
    const memory = Math.max(...measured.map(({ memory }) => memory))
    const earlier = contenders.findIndex((other) => other.name === against && other.engine === engine)
    return [
      name,
      engine ?? '',
      times[at] / examples.length,
      cpu / examples.length,
      memory,
      times[contenders.length - 1] / times[at],
      ...(against ? [earlier < 0 ? '' : times[earlier] / times[at]] : []),
    ]
  })
  const ratios = ['the browser', ...(against ? [against] : [])].map((other) => `Times as fast as ${other}`)
  table('A PNG over HTTP', ['Contender', 'Engine', 'ms', 'CPU, ms', 'Memory, MB', ...ratios], rows)
}
