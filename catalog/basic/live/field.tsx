// What the input components share: a label above, and a failing check below once the user has touched it.
import type { ComponentChildren } from 'preact'
import { useLayoutEffect } from 'preact/hooks'
import { type FieldState, hasRightToLeft, Phrase, useFieldState } from '../../../src/view/live.ts'
import { afterPress, watchPresses } from './press.ts'

/** The first failure, held back until `touch` is called, so that an untouched form shows no errors. */
export function useFailure(
  failures: string[],
  uid: string,
): [failure: string | undefined, touch: () => void, state: FieldState] {
  const state = useFieldState(uid)
  useLayoutEffect(watchPresses, [])
  const touch = (): void => {
    state.touched = true
    afterPress(() => {
      state.speaks = true
      state.redraw?.()
    })
  }
  return [state.speaks ? failures[0] : undefined, touch, state]
}

/** On a mirrored surface, a value such as `+1 555 0100` keeps its own order. */
export const valueDirection = (value: string, direction: 'ltr' | 'rtl'): 'ltr' | undefined =>
  direction === 'rtl' && value && !hasRightToLeft(value) ? 'ltr' : undefined

export const fieldLabel = (label: string | undefined): ComponentChildren =>
  label ? (
    <span class="a2ui-label">
      <Phrase text={label} />
    </span>
  ) : null

export const fieldFailure = (failure: string | undefined, uid: string): ComponentChildren =>
  Boolean(failure) && (
    <span class="a2ui-failure" id={`${uid}-failure`} role="alert">
      <Phrase text={failure} />
    </span>
  )

export const failureAttributes = (failure: string | undefined, uid: string): object =>
  failure ? { 'aria-invalid': true, 'aria-describedby': `${uid}-failure` } : {}
