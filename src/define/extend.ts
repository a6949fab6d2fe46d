import type * as z from 'zod'
import type { JsonObject } from '../shared/json.ts'
import { type Component, type ComponentOptions, defineComponent, type ViewContext } from './component.ts'
import { layoutOf } from './layout.ts'

type ToBase<Base extends z.ZodObject, Props extends z.ZodObject> = {
  /** Turns this component's props into the base's, for each form that it inherits. */
  toBase(props: z.output<Props>): z.output<Base>
}

/** What differs from the base. `toBase` is needed only when the base could not take the new props as they are. */
export type Extension<Base extends z.ZodObject, Props extends z.ZodObject, Secret extends string = string> = Partial<
  ComponentOptions<Props, Secret>
> &
  NoInfer<z.output<Props> extends z.output<Base> ? Partial<ToBase<Base, Props>> : ToBase<Base, Props>>

/** The props that `toBase` makes a base's prop from, found by emptying each in turn: it may rename or combine them. */
function sourcesOf<Props extends JsonObject>(
  baseProp: string,
  props: Props,
  toBase: (props: Props) => JsonObject,
): string[] {
  const made = (from: Props): string => JSON.stringify(toBase(from)[baseProp])
  return Object.keys(props).filter((prop) => {
    try {
      return prop === baseProp || made({ ...props, [prop]: '' }) !== made(props)
    } catch {
      // `toBase` cannot do with a string there, so the prop holds no secret's text.
      return false
    }
  })
}

/**
 * Defines a component that inherits whatever it does not state. Its `css` and `secrets` are added to the base's. One
 * with a `view` of its own is a picture in an email until it states `email`, since the base's form would lack what it adds.
 *
 * @example
 * const Percentage = extendComponent(basicComponents.Slider, {
 *   name: 'Percentage',
 *   schema: basicComponents.Slider.schema.omit({ min: true, max: true }),
 *   toBase: (props) => ({ ...props, min: 0, max: 100 }),
 * })
 */
export function extendComponent<
  Base extends z.ZodObject,
  Props extends z.ZodObject = Base,
  Secret extends string = string,
>(base: Component<Base>, extension: Extension<Base, Props, Secret>): Component<Props> {
  const { toBase = (props) => props as z.output<Base>, ...own } = extension as Partial<
    ComponentOptions<Props> & ToBase<Base, Props>
  >
  const { text, email, problem, icon, passages } = base
  const component = defineComponent<Props>({
    name: base.name,
    description: base.description,
    schema: base.schema as z.ZodObject as Props,
    labelsItself: base.labelsItself,
    view: (props, context) => base.view(toBase(props), context as ViewContext),
    text: text && ((props, context) => text(toBase(props), context)),
    email: own.view || !email ? undefined : 'view',
    problem: problem && ((props, context) => problem(toBase(props), context)),
    passages: passages && ((props) => passages(toBase(props))),
    icon: icon && ((props) => icon(toBase(props))),
    layout: (props) => layoutOf(base, toBase(props)),
    ...own,
    css: [base.css ?? [], own.css ?? []].flat(),
    secrets: (props) => [
      ...(base.secrets?.(toBase(props)) ?? []).flatMap((secret) => sourcesOf(secret, props, toBase)),
      ...(own.secrets?.(props) ?? []),
    ],
  })
  return own.view ? component : { ...component, inherits: { base, toBase } }
}
