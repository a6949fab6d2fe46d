import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync } from 'node:fs'
import { createServer } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'

export const ROOT = fileURLToPath(new URL('../../', import.meta.url))
export const CLI = join(ROOT, 'dist/cli.js')

const folders = []
process.on('exit', () => {
  for (const folder of folders) rmSync(folder, { recursive: true, force: true })
})

export function scratch() {
  folders.push(mkdtempSync(join(tmpdir(), 'a2ui-ssr-')))
  return folders.at(-1)
}

export function cli(args, options: any = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, ...args], {
    ...options,
    env: { ...process.env, ...options.env },
  })
  return { status, bytes: stdout, stdout: stdout.toString(), stderr: stderr.toString() }
}

/** For a server that must know its port before it listens. */
export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1')
  await once(server, 'listening')
  const { port } = server.address() as any
  await once(server.close(), 'close')
  return port
}

/** Runs Node, or else a `shell`. That gets a process group of its own, so that its children stop with it. */
export async function start(args, ready, { env = {}, cwd = ROOT, postHeaders = {}, shell = '' } = {}) {
  const child = spawn(shell || process.execPath, args, {
    cwd,
    detached: Boolean(shell),
    env: { ...process.env, ...env },
    stdio: ['ignore', 'pipe', 'pipe'],
  })
  const exited = once(child, 'close')
  let log = ''
  const port = await new Promise((resolve, reject) => {
    const hear = (chunk) => {
      log = (log + chunk).slice(-100_000)
      const found = ready.exec(log)
      if (found) resolve(found[1])
    }
    child.stdout.on('data', hear)
    child.stderr.on('data', hear)
    exited.then(() => reject(new Error(`The server stopped:\n${log}`)))
  })
  const url = `http://127.0.0.1:${port}`
  return {
    url,
    child,
    log: () => log,
    post: (path, body, headers = {}) =>
      fetch(url + path, {
        method: 'POST',
        headers: { ...postHeaders, ...headers },
        body: typeof body === 'string' ? body : JSON.stringify(body),
      }),
    async stop(signal: NodeJS.Signals = 'SIGTERM') {
      if (!shell) child.kill(signal)
      else if (child.exitCode === null && !child.signalCode) process.kill(-child.pid, signal)
      return (await exited)[0]
    },
  }
}

/** The built CLI's server, on a free loopback port. */
export const startNode = (flags = [], { node = [], ...options }: any = {}) =>
  start([...node, CLI, 'serve', '--port', '0', ...flags], /listening on http:\S+:(\d+)\n/, {
    cwd: scratch(),
    ...options,
  })

export const OFFLINE = {
  CLOUDFLARE_CF_FETCH_ENABLED: 'false',
  WRANGLER_SEND_METRICS: 'false',
  WRANGLER_HIDE_BANNER: 'true',
  NO_COLOR: '1',
}
export const WRANGLER = join(ROOT, 'node_modules/wrangler/bin/wrangler.js')

/** A Worker in real workerd, through the wrangler.toml in `cwd`. */
export const startWorker = (flags = [], { cwd = ROOT } = {}) =>
  start(
    [WRANGLER, 'dev', '--ip', '127.0.0.1', '--port', '0', '--inspector-port', '0', '--persist-to', scratch(), ...flags],
    /Ready on http:\S+:(\d+)\n/,
    // workerd closes a connection after 5 idle seconds. A test that is busy drawing would miss that, and reuse it.
    { cwd, env: OFFLINE, postHeaders: { connection: 'close' } },
  )
