import jsonPatch from 'fast-json-patch'
import { A2uiError } from '../shared/diagnostics.ts'
import { isObject, type JsonObject } from '../shared/json.ts'
import type { Budget } from '../shared/limits.ts'
import { checkDepth } from './depth.ts'
import type { Part } from './part.ts'

export const isActivityEvent = (value: JsonObject): boolean =>
  typeof value.activityType === 'string' && ('content' in value || Array.isArray(value.patch))

/** Each `copy` can double the document, so it is paid for by its size and then applied as an `add`. */
function copyAsAdd(document: unknown, { from, path }: JsonObject, budget: Budget): JsonObject {
  const source = jsonPatch.getValueByPointer(document, from as string)
  checkDepth(source, budget.limits)
  const json = JSON.stringify(source)
  budget.spend('copiedBytes', json.length)
  return { op: 'add', path, value: JSON.parse(json) }
}

/** Adding to a list or taking from it shifts the items behind, which is work when the list is long. */
function chargeForShift(document: unknown, pointer: unknown, budget: Budget): void {
  if (typeof pointer !== 'string' || !/\/\d+$/.test(pointer)) return
  const list = jsonPatch.getValueByPointer(document, pointer.slice(0, pointer.lastIndexOf('/')))
  if (Array.isArray(list)) budget.spend('functionCalls', Math.floor(list.length / 2000))
}

/** Applies one step of a JSON Patch to a document that a stream keeps up to date. Returns whether it applied. */
export function applyPatchStep(document: Part, step: unknown, budget: Budget): boolean {
  budget.spend('functionCalls')
  if (!isObject(step) || !['add', 'replace', 'remove', 'move', 'copy', 'test'].includes(step.op as string)) return false
  try {
    for (const pointer of [step.path, step.from]) chargeForShift(document.value, pointer, budget)
    const operation = step.op === 'copy' ? copyAsAdd(document.value, step, budget) : step
    document.replace(jsonPatch.applyOperation(document.value, operation as unknown as jsonPatch.Operation).newDocument)
    return true
  } catch (error) {
    if (error instanceof A2uiError) throw error
    return false
  }
}
