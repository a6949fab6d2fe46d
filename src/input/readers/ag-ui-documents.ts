import type { JsonObject } from '../../shared/json.ts'
import { applyPatchStep } from '../activities.ts'
import type { Part } from '../part.ts'
import { nameOf, objectOf, objectsIn, type ReaderContext } from './reader.ts'
import { speakerOf } from './speakers.ts'

/** The JSON that AG-UI keeps up to date by snapshots and patches: each activity, and the agent's state. */
export class Documents {
  readonly #context: ReaderContext
  readonly #activities = new Map<string, { part: Part; type: string }>()
  #state: Part | undefined
  /** The latest snapshot of the state as JSON, until a patch changes it. */
  #stateJson: string | undefined
  #patches = 0

  constructor(context: ReaderContext) {
    this.#context = context
  }

  activity(id: string): Part | undefined {
    const part = this.#activities.get(id)?.part
    return part?.isWithdrawn ? undefined : part
  }

  /** Takes a snapshot, a patch or a stored activity. */
  readActivity(id: string, event: JsonObject): void {
    const { conversation, budget, report } = this.#context
    const known = this.activity(id)
    const part = known ?? conversation.assistant().add(false, {})
    this.#activities.set(id, { part, type: nameOf(event.activityType) })
    if (!Array.isArray(event.patch)) {
      if (!known || event.replace !== false) part.replace(event.content)
      return
    }
    this.#patches++
    for (const [index, step] of event.patch.entries()) {
      if (applyPatchStep(part, step, budget)) continue
      report(
        'invalid_message',
        `Step ${index + 1} of activity patch ${this.#patches} does not apply. Check its path, and send the snapshot first.`,
      )
    }
  }

  /** Withdraws the activities since a mark that `isGone` picks. */
  withdrawActivities(mark: number, isGone: (id: string, type: string) => boolean): void {
    for (const [id, { part, type }] of this.#activities) {
      if (part.index < mark || isGone(id, type)) this.#activities.delete(id)
      if (part.index >= mark && isGone(id, type)) this.#context.conversation.withdraw(part)
    }
  }

  /** A new state is news of the turn that brings it. One that is only repeated stays where it was. */
  replaceState(snapshot: unknown): void {
    const { conversation } = this.#context
    const json = JSON.stringify(snapshot)
    if (json === this.#stateJson) return
    const earlier = this.#state
    this.#state = conversation.assistant().add(false, snapshot)
    this.#stateJson = json
    if (earlier) conversation.withdraw(earlier)
  }

  /** Takes the state that a client sends with a run. It is news only if the earlier runs are not in the input. */
  resumeState(state: unknown): void {
    if (!this.#state && Object.keys(objectOf(state)).length) this.replaceState(state)
  }

  /** LangGraph's state holds a copy of the messages, which must not outlive what a snapshot withdraws. */
  dropMessagesFromState(): void {
    const state = objectOf(this.#state?.value)
    if (!objectsIn(state.messages).some(speakerOf)) return
    state.messages = []
    this.#state?.replace(state)
  }

  patchState(steps: unknown[]): void {
    const { conversation, budget, search } = this.#context
    this.#state ??= conversation.assistant().add(false, {})
    this.#stateJson = undefined
    // The state may have begun in an earlier run, so a step that does not apply is no fault.
    for (const step of steps) if (!applyPatchStep(this.#state, step, budget)) search(objectOf(step).value)
  }
}
