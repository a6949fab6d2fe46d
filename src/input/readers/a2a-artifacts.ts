import type { JsonObject } from '../../shared/json.ts'
import type { Turn } from '../conversation.ts'
import type { Part } from '../part.ts'
import { MENTIONS_A2UI } from '../scan.ts'
import { a2uiBytesOf } from './a2a-parts.ts'
import { nameOf, objectOf, type ReaderContext } from './reader.ts'
import { readParts, textOf } from './stored-messages.ts'

interface Artifact {
  turn: Turn
  /** The parts of its latest version, and those that this version builds on. */
  parts: Part[]
  inherited: Part[]
  /** Its latest version as text, to tell what kind of A2UI it holds. */
  source: string
  prose?: Part
  bytes?: { part: Part; decoder: InstanceType<typeof TextDecoder> }
}

const OPENS_SURFACE = /createSurface|create_surface|beginRendering/
const HAS_COMPONENTS = /components\\*["']?\s*:/
const ONLY_UPDATES = /updateComponents|update_components|surfaceUpdate/

/** Whether A2UI needs nothing before it: a surface from its start, or bare components. */
const isWhole = (source: string): boolean =>
  /<a2ui>/.test(source) ||
  (OPENS_SURFACE.test(source)
    ? HAS_COMPONENTS.test(source)
    : /"component\\*"/.test(source) && !ONLY_UPDATES.test(source))

/**
 * Whether a version of an artifact takes the place of the A2UI in the last. The protocol says that it always does, but some
 * agents send each message as a new version, and a message that builds on the last cannot replace it.
 */
function replaces(source: string, earlier: string): boolean {
  if (isWhole(source) || !MENTIONS_A2UI.test(earlier) || source.startsWith(earlier)) return true
  return isWhole(earlier) && (OPENS_SURFACE.test(source) || !MENTIONS_A2UI.test(source))
}

function sourceOf(part: unknown): string {
  const bytes = a2uiBytesOf(objectOf(part))
  return textOf(part) ?? (bytes ? new TextDecoder().decode(bytes) : (JSON.stringify(part) ?? ''))
}

/** Follows the artifacts of A2A's tasks, through their chunks and versions. `respell` gives a part as `readParts` knows it. */
export function artifactReader(context: ReaderContext, respell: (parts: unknown[]) => unknown[]) {
  const { conversation } = context
  const artifacts = new Map<string, Artifact>()

  function addText(artifact: Artifact, text: string): void {
    const { prose, turn } = artifact
    // Text after data starts a new part, so that the messages in both keep their order.
    const continues = prose && (turn.parts.at(-1) === prose || prose.endsInsideJson)
    artifact.prose = continues ? prose : turn.add(true)
    artifact.prose.append(text)
  }

  function addPart(artifact: Artifact, part: unknown): void {
    const isOpen = artifact.bytes?.part.endsInsideJson === true
    const bytes = a2uiBytesOf(objectOf(part), isOpen)
    if (!bytes) {
      readParts(context, respell([part]), (text) => addText(artifact, text))
      return
    }
    if (!artifact.bytes || !isOpen) artifact.bytes = { part: artifact.turn.add(false), decoder: new TextDecoder() }
    artifact.bytes.part.append(artifact.bytes.decoder.decode(bytes, { stream: true }))
  }

  /** Withdraws what a new version replaces, and returns the rest. */
  function giveWay({ parts, inherited, source: earlier }: Artifact, source: string, hasText: boolean): Part[] {
    const takesAll = replaces(source, earlier)
    const startsAfresh = takesAll && (isWhole(source) || isWhole(earlier))
    if (startsAfresh) for (const part of inherited.splice(0)) conversation.withdraw(part)
    for (const part of parts) {
      const isWords = part.isProse && (part.endsInsideJson || !MENTIONS_A2UI.test(part.text))
      // Words that introduce a card are not replaced by the card's first message.
      const goes = isWords ? hasText || startsAfresh : takesAll
      if (goes) conversation.withdraw(part)
      else inherited.push(part)
    }
    return inherited
  }

  return (given: JsonObject, taskId: string, append: boolean, more: boolean): void => {
    const name = nameOf(given.artifactId ?? given.artifact_id)
    const id = `${taskId} ${name}`
    const parts = [given.parts ?? []].flat()
    const source = parts.map(sourceOf).join('')
    const known = name || append ? artifacts.get(id) : undefined
    // A task lists its artifacts again each time that it is fetched.
    if (known && !append && known.source === source) return
    const turn = conversation.assistant()
    const inherited = known && !append ? giveWay(known, source, parts.some(textOf)) : []
    const artifact: Artifact = known && append ? known : { turn, parts: [], inherited, source: '' }
    artifacts.set(id, artifact)
    artifact.source += source
    const added = conversation.collect(() => {
      for (const part of parts) addPart(artifact, part)
      context.search(given, ['parts'])
    })
    for (const part of added) artifact.parts.push(part)
    if (artifact.prose) artifact.prose.open = more
  }
}
