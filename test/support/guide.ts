// Does what the numbered steps of a page in docs/guides tell their reader to do.
import { execFile } from 'node:child_process'
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import MarkdownIt from 'markdown-it'
import { expect, onTestFinished } from 'vitest'
import { ROOT, scratch, start } from './processes.ts'

const QUIET = { NO_COLOR: '1', NODE_ENV: undefined, npm_config_prefer_offline: 'true', npm_config_audit: 'false' }

/** Runs a script without blocking, since the mocks that it calls are in this process. */
export async function shell(script, { cwd, env = {}, status = 0 }) {
  const { code, output } = await new Promise<any>((resolve) =>
    execFile('bash', ['-ec', script], { cwd, env: { ...process.env, ...QUIET, ...env } }, (error, stdout, stderr) =>
      resolve({ code: error ? error.code : 0, output: stdout + stderr }),
    ),
  )
  expect(code, `${script}\n${output}`).toBe(status)
  return output
}

/** A page's code blocks, each with the number of its step. */
function blocksOf(page) {
  const tokens = new MarkdownIt().parse(readFileSync(join(ROOT, 'docs/guides', page), 'utf8'), {})
  let step: number
  return tokens.flatMap(({ type, info, content }, index) => {
    if (type === 'heading_open') step = Number.parseInt(tokens[index + 1].content, 10)
    return type === 'fence' ? [{ step, info, content }] : []
  })
}

/**
 * Starts in a folder that holds only the tarball. A block marked `sh` is run, `sh fails` must exit with 1, and `sh server`
 * runs until the test ends. `text` is what the reader should see. Any other block names a file in its first line: a
 * `diff` edits that file, and the rest are written to it.
 */
export function openGuide(page, tarball, env = {}) {
  const cwd = join(scratch(), 'app')
  cpSync(tarball, join(cwd, basename(tarball)))
  const blocks = blocksOf(page)
  const done = new Set()
  onTestFinished(() => rmSync(cwd, { recursive: true }), 120_000)

  function write({ info, content }) {
    const file = join(cwd, /^(?:\/\/|\/\*|#) (\S+)/.exec(content)[1])
    mkdirSync(dirname(file), { recursive: true })
    if (info !== 'diff') return writeFileSync(file, content)
    const [, before, after] = /^-(.*)\n\+(.*)$/m.exec(content)
    const parts = readFileSync(file, 'utf8').split(before)
    expect(parts, `${before} is in ${file} once`).toHaveLength(2)
    writeFileSync(file, parts.join(after))
  }

  return {
    cwd,
    read: (file) => readFileSync(join(cwd, file), 'utf8'),
    /** The blocks that no call of `follow` has reached. */
    left: () => blocks.filter((block) => !done.has(block)),
    /** Follows some steps. `more` holds variables that the reader would have set by then. */
    async follow(steps: number[], more = {}) {
      const result: any = {}
      const options = { cwd, env: { ...QUIET, ...env, ...more } }
      for (const block of blocks.filter(({ step }) => steps.includes(step))) {
        const { info, content } = block
        if (info === 'text') result.shown = content.trim()
        else if (info === 'sh') result.output = await shell(content, options)
        else if (info === 'sh fails') result.output = await shell(content, { ...options, status: 1 })
        else if (info === 'sh server') {
          result.server = await start(['-ec', content], /http:\/\/127\.0\.0\.1:(\d+)\n/, { ...options, shell: 'bash' })
          onTestFinished(() => result.server.stop(), 120_000)
        } else write(block)
        done.add(block)
      }
      return result
    },
  }
}
