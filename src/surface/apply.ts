import { dueIndex, upgrade } from '../input/upgrade.ts'
import type { StoredSurface } from '../protocol/stored-state.ts'
import type { Operation, Version } from '../protocol/versions.ts'
import { quote } from '../shared/diagnostics.ts'
import { isObject } from '../shared/json.ts'
import { enforce } from '../shared/limits.ts'
import { admit, checkCatalog } from './admit.ts'
import { checkAgentCall } from './agent-call.ts'
import type { BatchContext } from './batch-context.ts'
import { obscuredIfAsked, undrawn } from './secrets/detect.ts'
import { emptySurface, literalKey, type Surface, type Surfaces } from './surface.ts'
import { writeData } from './write-data.ts'

function create(surfaces: Surfaces, { surfaceId, version }: Operation, batch: BatchContext): Surface {
  const surface = emptySurface(surfaceId, version)
  surfaces.set(surfaceId, surface)
  enforce(batch.budget.limits, 'surfaces', surfaces.size)
  return surface
}

export function applyOne(surfaces: Surfaces, operation: Operation, batch: BatchContext): void {
  const { messageIndex, surfaceId, kind } = operation
  const at = { messageIndex, surfaceId }
  const existing = surfaces.get(surfaceId)
  if (kind === 'deleteSurface') {
    surfaces.delete(surfaceId)
    return
  }
  if (existing && kind === 'createSurface') {
    batch.report(
      'duplicate_surface',
      `The surface ${quote(surfaceId)} is created twice. Update it, or send deleteSurface first.`,
      at,
    )
  } else if (!existing && kind !== 'createSurface') {
    batch.report('missing_surface', `The surface ${quote(surfaceId)} was never created. Send createSurface first.`, at)
  }
  const surface = existing ?? create(surfaces, operation, batch)
  if (kind === 'createSurface') {
    const { catalogId, theme = surface.theme, sendDataModel = false } = operation
    Object.assign(surface, { catalogId, theme, sendDataModel })
    if (catalogId !== undefined) {
      checkCatalog(batch, catalogId, (code, message) =>
        batch.report(code, message, { ...at, path: '/createSurface/catalogId' }),
      )
    }
  } else if (kind === 'updateDataModel') {
    writeData(surface, operation.path, operation.value, batch, at)
  } else {
    const seen = new Set<string>()
    for (const [index, given] of operation.components.entries()) {
      const path = `${operation.pointer}/${index}`
      const admitted = admit(given, surface, batch, { messageIndex, surfaceId, path })
      const id = admitted?.wire.id
      if (id === undefined || !surface.components.has(id)) batch.budget.spend('components')
      if (!admitted || id === undefined) {
        if (isObject(given)) surface.replaced.push(undrawn(given, messageIndex))
        continue
      }
      if (seen.has(id)) {
        batch.report(
          'invalid_component',
          `The id ${quote(id)} is used twice in one message. Give each component its own.`,
          { ...at, componentId: id, path },
        )
      }
      seen.add(id)
      const before = surface.components.get(id)
      if (before) surface.replaced.push(before)
      surface.secrets.removed.delete(literalKey(id))
      surface.components.set(id, obscuredIfAsked(admitted))
    }
  }
}

/** Applies operations in place. To keep a refused batch from leaving a trace, pass fresh or cloned surfaces. */
function apply(surfaces: Surfaces, operations: Operation[], batch: BatchContext): void {
  for (const operation of operations) applyOne(surfaces, operation, batch)
}

/** Rebuilds a surface that was admitted before. Its old faults are not reported again. */
export function restore(surfaces: Surfaces, { version, messages, secrets }: StoredSurface, batch: BatchContext): void {
  const quiet = { ...batch, report() {} }
  const operations = upgrade(messages, { limits: batch.budget.limits, report: quiet.report })
  apply(
    surfaces,
    operations.map((operation) => ({ ...operation, version })),
    quiet,
  )
  const surface = surfaces.get(operations[0]?.surfaceId ?? '')
  if (surface && secrets) surface.secrets = { paths: new Set(secrets.paths), removed: new Set(secrets.removed) }
}

/** Checks messages of any version, and gives their operations in the order that they take effect. */
export function operationsOf(
  surfaces: Surfaces,
  messages: unknown[],
  batch: BatchContext,
  until?: number,
): Operation[] {
  const known = [...surfaces].map(([id, { version }]): [string, Version] => [id, version])
  return upgrade(messages, {
    limits: batch.budget.limits,
    report: batch.report,
    known,
    until,
    onCall: (call, messageIndex) => checkAgentCall(call, batch, messageIndex),
  })
}

/** A field that comes after `until` is not drawn, yet it marks earlier data as secret. */
export function noteLaterFields(surfaces: Surfaces, messages: unknown[], batch: BatchContext, until = Infinity): void {
  if (until >= messages.length) return
  for (const operation of operationsOf(new Map(), messages, { ...batch, report() {} })) {
    if (operation.kind !== 'updateComponents' || dueIndex(operation) < until) continue
    for (const given of operation.components.filter(isObject))
      surfaces.get(operation.surfaceId)?.replaced.push(undrawn(given, operation.messageIndex))
  }
}

/** Applies a batch of messages of any version, on top of the surfaces that are there. */
export function applyMessages(surfaces: Surfaces, messages: unknown[], batch: BatchContext, until?: number): void {
  apply(surfaces, operationsOf(surfaces, messages, batch, until), batch)
  noteLaterFields(surfaces, messages, batch, until)
}

/** Reports children that never arrived. Run it after the last message: they may come in any order. */
export function checkReferences(surface: Surface, batch: BatchContext): void {
  for (const { wire, references, messageIndex } of surface.components.values()) {
    for (const id of references) {
      if (surface.components.has(id)) continue
      const at = { messageIndex, surfaceId: surface.id, componentId: wire.id }
      batch.report(
        'missing_child',
        `The child ${quote(id)} never arrived. Send a component with that id, or remove the reference.`,
        at,
      )
    }
  }
}
