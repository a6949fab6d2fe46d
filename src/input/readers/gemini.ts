import type { JsonObject } from '../../shared/json.ts'
import { adkReader } from './adk.ts'
import { Chunks, field, noteSources, SOURCE_KEYS } from './gemini-chunks.ts'
import { interactionsReader } from './gemini-interactions.ts'
import { nameOf, objectOf, objectsIn, type Reader, type ReaderContext } from './reader.ts'
import { wordsOf } from './tool-calls.ts'

/** The reasons that are no fault. A2UI that the limit on tokens cut off has a warning of its own. */
const ORDINARY_END = /^(stop|max_tokens|continuation|finish_reason_unspecified|\d*)$/i

const explained = (what: string, detail: unknown): string =>
  nameOf(detail) ? `${what}: ${nameOf(detail)}` : `${what}.`

/** The responses of `generateContent`, whole or in chunks. */
function responseReader(context: ReaderContext): Reader {
  const { conversation } = context
  const chunks = new Chunks(context)

  function readCandidate(candidate: JsonObject, position: number): void {
    const speaker = nameOf(candidate.index ?? position)
    const reason = nameOf(field(candidate, 'finishReason'))
    chunks.read(speaker, objectOf(candidate.content).parts)
    noteSources(context, candidate)
    if (reason) chunks.finish(speaker)
    if (!ORDINARY_END.test(reason))
      conversation.addError(explained(`The answer was stopped (${reason})`, wordsOf(field(candidate, 'finishMessage'))))
    context.search(candidate, ['content', 'finishMessage', 'finish_message', ...SOURCE_KEYS])
  }

  return (value) => {
    const feedback = field(value, 'promptFeedback')
    const blocked = nameOf(field(feedback, 'blockReason'))
    const candidates = objectsIn(value.candidates)
    if (blocked)
      conversation.addError(explained(`The prompt was blocked (${blocked})`, field(feedback, 'blockReasonMessage')))
    else if (!candidates.some((one) => field(one, 'finishReason') || Array.isArray(objectOf(one.content).parts)))
      return undefined
    candidates.forEach(readCandidate)
    return ['candidates']
  }
}

/** Google's protocols, which share the form of their contents. */
export function geminiReader(context: ReaderContext): Reader {
  const interaction = interactionsReader(context)
  const response = responseReader(context)
  const adk = adkReader(context)
  return (value) => interaction(value) ?? response(value) ?? adk(value)
}
