import type { Component } from '../../define/component.ts'
import { cssProblems } from '../../define/css-problems.ts'
import { clip } from '../../shared/diagnostics.ts'
import { flatten } from '../../surface/node.ts'
import type { PictureNeeds } from '../needs.ts'
import type { RefusedCss } from './engine.ts'

const problems = new WeakMap<Component, string[]>()

/** Each kind of component in the job, with the id of one instance. */
const usedComponents = ({ cards }: PictureNeeds): Map<Component, string> =>
  new Map(
    cards.flatMap(({ root }) => flatten(root)).flatMap(({ component, id }) => (component ? [[component, id]] : [])),
  )

export function reportUndrawableCss(job: PictureNeeds): void {
  for (const [component, componentId] of usedComponents(job)) {
    if (!problems.has(component)) problems.set(component, cssProblems(component))
    for (const message of problems.get(component) ?? [])
      job.diagnostics.report('unsupported_css', message, { componentId })
  }
}

/** An engine does not know whose declaration it refused, so look for the component whose CSS has the value. */
export function reportRefusedCss(job: PictureNeeds, { reason, value }: RefusedCss, output = 'A picture'): void {
  const [component, componentId] =
    [...usedComponents(job)].find(([{ css }]) => value && String(css).includes(value)) ?? []
  const subject = component ? `the CSS of ${component.name}` : 'this CSS'
  job.diagnostics.report(
    'unsupported_css',
    `${output} cannot use ${subject}: ${clip(reason.replace(/\s+/g, ' '), 200)}`,
    { componentId },
  )
}
