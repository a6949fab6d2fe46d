import type { ComponentChildren } from 'preact'

export type Target = 'html' | 'picture' | 'email'

export interface FormContext {
  target: Target
  /** @internal The form that was given this context. */
  form?: unknown
}

type Form<Props, Context> = (props: Props, context: Context) => ComponentChildren

/** Draws a component's form for the context's target, or else its view. A form that calls `view` gets the view itself. */
export function drawForm<Props, Context extends FormContext>(
  forms: { view: Form<Props, Context> } & Partial<Record<Target, Form<Props, Context> | 'view'>>,
  props: Props,
  context: Context,
): ComponentChildren {
  const form = forms[context.target]
  if (typeof form !== 'function' || form === context.form) return forms.view(props, context)
  return form(props, { ...context, form })
}
