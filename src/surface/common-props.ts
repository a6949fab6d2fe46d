// What admission and the resolver both know of the protocol's own props.
import type { Schema } from '../define/schema.ts'

const TEXT: Schema = { type: 'string', bindable: true }

export const ACCESSIBILITY: Schema = {
  type: 'object',
  properties: {
    label: TEXT,
    description: TEXT,
    hidden: { type: 'boolean', bindable: true },
    live: { enum: ['off', 'polite', 'assertive'] },
  },
}

export const INDEX_ARGS: Schema = { type: 'object', properties: { offset: { type: 'number', bindable: true } } }

export const unusableAddress = (which = 'An address'): string => `${which} cannot be used. Give an absolute https: URL.`
