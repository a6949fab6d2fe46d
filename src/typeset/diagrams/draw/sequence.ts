import type { Box, Drawing } from '../result.ts'
import type { Block, Change, Message, Note, Participant, Sequence, Step } from '../sequence.ts'
import { drawLine } from './lines.ts'
import { around, circle, LAYER, path, rectangle, Sheet } from './sheet.ts'
import { HEADING, measure, SMALL, STRONG, type Text } from './text.ts'

interface Lane {
  name: Text
  width: number
  x: number
  /** Where each of its open activations began. */
  active: number[]
  /** Its top, if it is created on the way, and its bottom, if it is destroyed. */
  create?: number
  destroy?: number
}

/** How far something reaches, from left to right. */
type Span = [left: number, right: number]

const BAR = 4
const SELF_REACH = 26
const FIGURE_WIDTH = 18
/** Past this height the names are out of sight, so they stand at the bottom too. */
const TALL = 420

const flatten = (steps: Step[]): Step[] =>
  steps.flatMap((step) => (step.kind === 'block' ? step.branches.flatMap((branch) => flatten(branch.steps)) : step))

/** `room` is the width at which texts wrap. */
export function drawSequence({ participants, steps }: Sequence, room: number): Drawing {
  const sheet = new Sheet()
  const lanes: Lane[] = participants.map(({ label, isActor }) => {
    const name = measure(label, STRONG, Math.min(room, 140))
    return { name, width: name.width + 20 + (isActor ? FIGURE_WIDTH : 0), x: 0, active: [] }
  })
  const indexOf = (who: Participant): number => participants.indexOf(who)
  const laneOf = (who: Participant): Lane => lanes[indexOf(who)] as Lane
  const nameHeight = Math.max(...lanes.map(({ name }) => name.height)) + 16

  function placeLanes(): void {
    const needs = flatten(steps).flatMap((step): [left: number, right: number, distance: number][] => {
      if (step.kind !== 'message' && step.kind !== 'note') return []
      const indexes = (step.kind === 'note' ? step.about : [step.from, step.to]).map(indexOf)
      const [first, last] = [Math.min(...indexes), Math.max(...indexes)]
      const { width } = measure(step.text, SMALL, room)
      if (step.kind === 'message') return [first === last ? [first, first + 1, width + 28] : [first, last, width + 28]]
      if (step.side !== 'over')
        return [step.side === 'left' ? [first - 1, first, width + 40] : [last, last + 1, width + 40]]
      if (first !== last) return [[first, last, width - 20]]
      return [first - 1, first].map((left) => [left, left + 1, width / 2 + 20])
    })
    for (const [index, lane] of lanes.entries()) {
      const before = lanes[index - 1]
      const gap = participants[index]?.box === participants[index - 1]?.box ? 12 : 28
      if (before) lane.x = before.x + (before.width + lane.width) / 2 + gap
      for (const [left, right, distance] of needs)
        if (right === index && lanes[left]) lane.x = Math.max(lane.x, lanes[left].x + distance)
    }
  }

  let y = nameHeight + 14
  /** Where the last message arrived, which is where an activation begins or ends. */
  let arrival = y
  /** An inner bar ends first, and has to be painted last. */
  const bars: Box[] = []
  /** These wait for the next message of their participant. */
  const pending = new Map<Participant, 'create' | 'destroy'>()

  /** A text wraps no sooner than it must, in the room that other texts have made. */
  const fit = (text: string, width: number): Text => measure(text, SMALL, Math.max(room, width))

  function drawMessage(message: Message, activates: boolean): Span {
    const [from, to] = [laneOf(message.from), laneOf(message.to)]
    const side = to.x < from.x ? -1 : 1
    const edgeOf = ({ x, active }: Lane, toward: number, more = 0): number =>
      active.length + more ? x + (active.length + more - 1 + toward) * BAR : x
    const start = edgeOf(from, side)
    const text = fit(message.text, Math.abs(to.x - from.x) - 28)
    const left = from === to ? start + 8 : (from.x + to.x - text.width) / 2
    sheet.writeOnPlate(text, { left, top: y }, 'plate', from === to ? 'left' : 'center')
    const isCreated = pending.get(message.to) === 'create'
    y += text.height + (isCreated ? nameHeight / 2 : 4)
    const end = isCreated ? to.x - (side * to.width) / 2 : edgeOf(to, from === to ? 1 : -side, Number(activates))
    const turn = from === to ? [y, y + 14].map((y) => ({ x: start + SELF_REACH, y })) : []
    arrival = turn[1]?.y ?? y
    drawLine(sheet, [{ x: start, y }, ...turn, { x: end, y: arrival }], message)
    for (const who of [message.from, message.to]) {
      const change = pending.get(who)
      if (change) laneOf(who)[change] = change === 'create' ? arrival - nameHeight / 2 : arrival + 10
      pending.delete(who)
    }
    y = arrival + 12 + (isCreated ? nameHeight / 2 : 0)
    return [
      Math.min(from.x, to.x),
      Math.max(from.x, to.x + (isCreated ? to.width / 2 : 0), left + text.width, turn[0]?.x ?? 0),
    ]
  }

  function drawNote({ about, side, text: words }: Note): Span {
    const xs = about.map((who) => laneOf(who).x)
    const [first, last] = [Math.min(...xs), Math.max(...xs)]
    const text = fit(words, side === 'over' ? last - first : 0)
    const width = Math.max(text.width + 20, side === 'over' ? last - first + 40 : 0)
    const x = { over: (first + last) / 2, left: first - 10 - width / 2, right: last + 10 + width / 2 }[side]
    const centre = { x, y: y + text.height / 2 + 6 }
    const box = around(centre, { width, height: text.height + 12 })
    sheet.hold(box)
    sheet.mark(LAYER.nodes, 'note', rectangle(box, 5))
    sheet.write(text, around(centre, text), 'center')
    y += box.height + 10
    arrival = y - 6
    return [box.left, box.left + width]
  }

  function endActivation(lane: Lane, bottom: number): void {
    const top = lane.active.pop()
    if (top === undefined) return
    const bar = {
      left: lane.x + (lane.active.length - 1) * BAR,
      top,
      width: 2 * BAR,
      height: Math.max(8, bottom - top),
    }
    bars.unshift(bar)
  }

  function change({ kind, who }: Change): void {
    if (kind === 'activate') laneOf(who).active.push(arrival)
    else if (kind === 'deactivate') endActivation(laneOf(who), arrival)
    else {
      pending.set(who, kind)
      if (kind === 'destroy') laneOf(who).destroy = y
    }
  }

  function drawBlock(block: Block): Span {
    const top = y
    const xs = flatten([block])
      .flatMap((step) => (step.kind === 'message' ? [step.from, step.to] : step.kind === 'note' ? step.about : []))
      .map((who) => laneOf(who).x)
    const breadth = xs.length ? Math.max(...xs) - Math.min(...xs) : 0
    const branches = block.branches.map(({ keyword, text, steps }) => {
      const name = measure(keyword, HEADING)
      const heading = { top: y, name, condition: fit(text, Math.max(140, breadth - name.width)) }
      y += Math.max(name.height, heading.condition.height) + 12
      arrival = y
      return { ...heading, reach: drawSteps(steps) }
    })
    const reach = branches.flatMap((branch) => branch.reach)
    const left = (reach.length ? Math.min(...reach) : 0) - 14
    const right = Math.max(
      ...reach.map((x) => x + 14),
      ...branches.map(({ name, condition }) => left + name.width + condition.width + 28),
    )
    const frame = { left, top, width: right - left, height: y - top }
    sheet.hold(frame)
    sheet.mark(LAYER.lifelines, 'rule', rectangle(frame, 6))
    for (const [index, { top, name, condition }] of branches.entries()) {
      if (index) sheet.mark(LAYER.lifelines, 'rule', path`M${left} ${top}H${right}`, { dashed: true })
      sheet.writeOnPlate(name, { left: left + 8, top: top + 5 }, 'groupPlate')
      sheet.writeOnPlate(condition, { left: left + name.width + 18, top: top + 5 }, 'plate', 'left')
    }
    y += 10
    return [left, right]
  }

  function drawSteps(list: Step[]): number[] {
    return list.flatMap((step, index) => {
      const next = list[index + 1]
      if (step.kind === 'message') return drawMessage(step, next?.kind === 'activate' && next.who === step.to)
      if (step.kind === 'note') return drawNote(step)
      if (step.kind === 'block') return drawBlock(step)
      change(step)
      return []
    })
  }

  function drawName({ isActor }: Participant, { name, width, x }: Lane, top: number): void {
    const box = { left: x - width / 2, top, width, height: nameHeight }
    const middle = top + nameHeight / 2
    sheet.hold(box)
    sheet.mark(LAYER.nodes, 'node', rectangle(box, isActor ? 17 : 5))
    sheet.write(name, around({ x: x + (isActor ? FIGURE_WIDTH / 2 : 0), y: middle }, name), 'center')
    const shoulders = path`M${box.left + 11} ${middle + 6.5}a5.5 5.5 0 0 1 11 0`
    if (isActor) sheet.mark(LAYER.heads, 'line', circle({ x: box.left + 16.5, y: middle - 4 }, 2.8) + shoulders)
  }

  function drawBoxes(bottom: number): void {
    for (const box of new Set(participants.flatMap((who) => who.box ?? []))) {
      const members = participants.filter((who) => who.box === box).map(laneOf)
      const left = Math.min(...members.map(({ x, width }) => x - width / 2)) - 8
      const width = Math.max(...members.map(({ x, width }) => x + width / 2)) + 8 - left
      const title = measure(box.label, HEADING, width - 8)
      const frame = { left, top: -title.height - 12, width, height: bottom + title.height + 20 }
      sheet.hold(frame)
      sheet.mark(LAYER.groups, 'rule', rectangle(frame, 8))
      sheet.write(title, { left: left + (width - title.width) / 2, top: frame.top + 6 }, 'center')
    }
  }

  placeLanes()
  drawSteps(steps)
  for (const who of participants) {
    const lane = laneOf(who)
    const { x, create = 0, destroy } = lane
    while (lane.active.length) endActivation(lane, destroy ?? y - 4)
    drawName(who, lane, create)
    sheet.mark(LAYER.lifelines, 'rule', path`M${x} ${create + nameHeight}V${destroy ?? y}`)
    sheet.hold({ left: x, top: y, width: 0, height: 6 })
    if (destroy) sheet.mark(LAYER.heads, 'thick', path`M${x - 5} ${destroy - 5}l10 10m0 -10l-10 10`)
    else if (y > TALL) drawName(who, lane, y)
  }
  for (const bar of bars) sheet.mark(LAYER.bars, 'node', rectangle(bar, 2))
  drawBoxes(y > TALL ? y + nameHeight : y)
  return sheet.finish()
}
