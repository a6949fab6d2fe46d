// A select or a slider that is drawn with CSS, as Radix's are, shows neither its options nor its handler in its
// elements. They are in the props of a component around it.
import { type ComponentChildren, isValidElement, toChildArray } from 'preact'
import type { JsonObject } from '../../shared/json.ts'
import type { Drawn } from './page.ts'

export interface ValueProps extends JsonObject {
  onValueChange(value: unknown): unknown
}

export const valuePropsOf = (vnodes: Drawn[]): ValueProps | undefined =>
  vnodes.find(({ props }) => typeof props.onValueChange === 'function')?.props as ValueProps | undefined

const propsOf = (child: unknown): JsonObject => (isValidElement(child) ? (child.props as JsonObject) : {})

const wordsIn = (children: unknown): string =>
  toChildArray(children as ComponentChildren)
    .map((child) => (isValidElement(child) ? ` ${wordsIn(propsOf(child).children)} ` : String(child)))
    .join('')

/** The items among a select's children. Those that another component would draw are not seen. */
export const itemsIn = (children: unknown): { value: string; label: string }[] =>
  toChildArray(children as ComponentChildren).flatMap((child) => {
    const { value, children: inner, disabled, textValue } = propsOf(child)
    if (typeof value !== 'string') return itemsIn(inner)
    const label = typeof textValue === 'string' ? textValue : wordsIn(inner).replace(/\s+/g, ' ').trim()
    return disabled ? [] : { value, label }
  })
