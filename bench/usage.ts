// What a process and all its descendants use, from Linux's /proc.
import { readdirSync, readFileSync } from 'node:fs'

/** /proc counts time in hundredths of a second. */
const TICK_MS = 10

function read(pid: number | string, file: string) {
  try {
    return readFileSync(`/proc/${pid}/${file}`, 'utf8')
  } catch {
    // The process has ended since it was listed.
    return ''
  }
}

function statOf(pid: number | string) {
  const fields = read(pid, 'stat').replace(/.*\) /s, '').split(' ').map(Number)
  // User and system time, and the same of the children that have ended.
  return { pid: Number(pid), parent: fields[1], ticks: sum(fields.slice(11, 15)) }
}

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0)

function family(pid: number) {
  const all = readdirSync('/proc')
    .filter((name) => /^\d+$/.test(name))
    .map(statOf)
  const members = all.filter((one) => one.pid === pid)
  for (const member of members) members.push(...all.filter(({ parent }) => parent === member.pid))
  return members
}

export const cpuMilliseconds = (pid: number) => TICK_MS * sum(family(pid).map(({ ticks }) => ticks))

/** The proportional set size, so that a page which the processes share is counted once. */
export const megabytes = (pid: number) =>
  sum(family(pid).map((one) => Number(/^Pss: +(\d+)/m.exec(read(one.pid, 'smaps_rollup'))?.[1] ?? 0))) * 0.001024
