import { isObject, type JsonObject } from '../../shared/json.ts'
import type { Part } from '../part.ts'
import { citationsOf } from './attachments.ts'
import { nameOf, objectOf, objectsIn, type Reader, type ReaderContext } from './reader.ts'
import { readMessage, readParts } from './stored-messages.ts'
import { readCall, readResult, wordsOf } from './tool-calls.ts'

const OWN_STEP = /^(user_input|system_input|model_output|function_result)$/
const CALL = /^(function|mcp_server_tool)_call$/
const RESULT = /^(function|mcp_server_tool)_result$/
const CONTENT = /^(text|image|audio|video|document)$/
/** The SDK adds the keys that begin with `output_`, which repeat the steps. */
const READ_KEYS = 'input steps outputs errors error output_text output_image output_audio output_video'.split(' ')

/** A step that is still arriving. */
interface OpenStep {
  start: JsonObject
  text?: Part
}

/** The API's first release had a flat list of `outputs`, where it now has steps. */
const stepsOf = ({ steps, outputs }: JsonObject): JsonObject[] => objectsIn(steps ?? outputs)

function isInteraction(value: JsonObject): boolean {
  const types = stepsOf(value).map(({ type }) => nameOf(type))
  if (types.some((type) => OWN_STEP.test(type))) return true
  const isOfModel = typeof value.status === 'string' && typeof (value.model ?? value.agent) === 'string'
  return (
    isOfModel &&
    Array.isArray(value.steps ?? value.outputs) &&
    types.every((type) => /^(thought|text|image|audio|\w+_(call|result))$/.test(type))
  )
}

/** Gemini's Interactions API: an interaction, its steps, and the events of its stream. */
export function interactionsReader(context: ReaderContext): Reader {
  const { conversation } = context
  const open = new Map<string, OpenStep>()
  /** The parts of each interaction, which gives way when it is fetched again or its last event repeats it. */
  const partsOf = new Map<string, Part[]>()
  let streaming = ''
  let hasError = false

  function addError(error: unknown): void {
    hasError = true
    conversation.addError(wordsOf(error) ?? '')
  }

  function readStep(step: JsonObject): void {
    const type = nameOf(step.type)
    if (type === 'user_input') readMessage(context, { content: step.content }, 'user')
    else if (type === 'model_output' || CONTENT.test(type))
      readParts(context, type === 'model_output' ? (step.content ?? []) : step, (text) =>
        conversation.assistant().add(true, text),
      )
    else if (CALL.test(type)) readCall(context, step)
    else if (RESULT.test(type)) readResult(context, step)
    else if (type !== 'system_input') context.search(step)
    if (type === 'model_output' && step.error) addError(step.error)
  }

  function readInput(input: unknown): void {
    const items = [input ?? []].flat()
    const isContent = items.every((item) => !isObject(item) || CONTENT.test(nameOf(item.type)))
    if (!isContent) objectsIn(items).forEach(readStep)
    else if (items.length) readMessage(context, { content: items }, 'user')
  }

  function readStatus({ status, errors, error }: JsonObject): void {
    if (status !== 'failed' && status !== 'budget_exceeded') return
    if (errors || error) addError(errors ?? error)
    else if (!hasError) addError(`The interaction ended as ${status}.`)
  }

  function keep(id: string, read: () => void): void {
    const parts = partsOf.get(id) ?? []
    partsOf.set(id, parts)
    for (const part of conversation.collect(read)) parts.push(part)
  }

  function readInteraction(interaction: JsonObject): void {
    const id = nameOf(interaction.id)
    const steps = stepsOf(interaction)
    const hasInput = steps.some(({ type }) => type === 'user_input')
    if (id && steps.length) {
      for (const part of partsOf.get(id)?.splice(0).reverse() ?? [])
        if (hasInput || interaction.input || part.turn.role === 'assistant') conversation.withdraw(part)
      hasError = false
    }
    keep(id, () => {
      if (!hasInput) readInput(interaction.input)
      steps.forEach(readStep)
      readStatus(interaction)
    })
  }

  function startStep(index: string, start: JsonObject): void {
    const step: OpenStep = { start }
    open.set(index, step)
    // A result's content follows in a delta, and only then is it known how its call ended.
    if (RESULT.test(nameOf(start.type)) && start.result === undefined) return
    if (start.type !== 'model_output') readStep(start)
    else for (const content of objectsIn(start.content)) readDelta(step, content)
    if (start.type === 'model_output' && start.error) addError(start.error)
  }

  function readDelta(step: OpenStep, delta: JsonObject): void {
    const { start } = step
    const type = nameOf(delta.type)
    if (start.type === 'thought' || start.type === 'system_input') return
    if (type === 'arguments_delta') {
      conversation.within({ call: conversation.call(nameOf(start.id ?? start.name)) }, () => {
        step.text ??= conversation.assistant().restart('arguments', false)
      })
      step.text?.append(delta.arguments)
    } else if (type === 'text') {
      const isUser = start.type === 'user_input'
      step.text ??= (isUser ? conversation.begin('user') : conversation.assistant()).restart('text', true)
      step.text.append(delta.text)
    } else if (CONTENT.test(type)) {
      readStep(start.type === 'user_input' ? { ...start, content: delta } : delta)
      if (!step.text?.endsInsideJson) step.text = undefined
    } else if (!type.includes('annotation')) readStep({ ...start, ...delta })
    for (const source of citationsOf(delta)) conversation.assistant().note(source)
  }

  function readStepEvent(event: JsonObject, stage: string): void {
    const index = nameOf(event.index)
    const step = open.get(index) ?? { start: {} }
    open.set(index, step)
    if (stage === 'start') startStep(index, objectOf(event.step ?? event.content))
    else if (stage === 'delta') readDelta(step, objectOf(event.delta))
    else if (step.text) step.text.open = false
  }

  function readEvent(event: JsonObject, type: string): boolean {
    const stage = /^(?:step|content)\.(start|delta|stop)$/.exec(type)?.[1]
    if (stage) keep(streaming, () => readStepEvent(event, stage))
    else if (type === 'error' && isObject(event.error)) addError(event.error)
    else if (!type.startsWith('interaction.')) return false
    else if (!isObject(event.interaction)) readStatus(event)
    else {
      if (/created|start/.test(type)) {
        open.clear()
        hasError = false
        streaming = nameOf(event.interaction.id)
      }
      readInteraction(event.interaction)
    }
    return true
  }

  return (value) => {
    if (typeof value.event_type === 'string' && readEvent(value, value.event_type)) return Object.keys(value)
    if (OWN_STEP.test(nameOf(value.type)) && (Array.isArray(value.content) || 'call_id' in value)) {
      readStep(value)
      return Object.keys(value)
    }
    if (!isInteraction(value)) return undefined
    readInteraction(value)
    return READ_KEYS
  }
}
