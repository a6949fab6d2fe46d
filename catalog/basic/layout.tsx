import * as z from 'zod'
import { type Child, children, defineComponent, type TextContext } from '../../src/view/index.ts'
import { liveColumn, liveRow } from './live/layout.tsx'

const justify = z.enum(['start', 'center', 'end', 'spaceBetween', 'spaceAround', 'spaceEvenly', 'stretch']).optional()
export const align = z.enum(['start', 'center', 'end', 'stretch']).optional()

/** `distribution` and `alignment` are v0.8's names, which agents still send in later versions. */
export const schema = z.object({ children: children(), justify, align, distribution: justify, alignment: align })

const textsOf = (items: Child[], { text }: TextContext): string[] => items.map(text).filter(Boolean)

/** Blocks of several lines are set apart, so that it stays clear which lines belong together. */
export const joinBlocks = (texts: string[]): string =>
  texts.join(texts.every((text) => text.includes('\n')) ? '\n\n' : '\n')

export const Row = defineComponent({
  ...liveRow,
  schema,
  text(props, context) {
    const texts = textsOf(props.children, context)
    return texts.join(texts.some((text) => text.includes('\n')) ? '\n' : '  ')
  },
  email: 'view',
})

export const Column = defineComponent({
  ...liveColumn,
  schema,
  text: (props, context) => joinBlocks(textsOf(props.children, context)),
  email: 'view',
})
