// What a transcript shows between its cards shares these pieces. None of it is in a catalog.
import type { ComponentChildren, VNode } from 'preact'
import { classes, primitive, useSay } from '../environment.ts'
import { Cell, LayoutTable } from '../primitives/email-table.tsx'

interface SideProps {
  speaker: 'user' | 'assistant' | 'note'
  children: ComponentChildren
}

/** A row on the speaker's side, which wraps. In an email its children stand one under another. */
export const Side = primitive(
  ({ speaker, children }: SideProps): VNode => (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset is for controls
    <div
      class={classes('a2ui-side', speaker === 'user' && 'a2ui-side-user')}
      role="group"
      aria-label={useSay()(speaker)}
    >
      {children}
    </div>
  ),
)

/** A box in an email that is only as wide as what it holds. */
export const Snug = ({ class: name, children }: { class: string; children: ComponentChildren }): VNode => (
  <LayoutTable>
    <tr>
      <Cell class={name} align="start">
        {children}
      </Cell>
    </tr>
  </LayoutTable>
)

const CIRCLE = 'M12 3a9 9 0 1 0 0 18a9 9 0 1 0 0-18z'
const SIGNS = {
  check: 'M5 12.5l4.5 4.5L19 7.5',
  file: 'M13.5 3H7a2 2 0 0 0-2 2v14a2 2 0 0 0 2 2h10a2 2 0 0 0 2-2V8.5zM13.5 3v5.5H19M9 13h6M9 17h4',
  globe: `${CIRCLE}M3 12h18M12 3c-5 5-5 13 0 18c5-5 5-13 0-18z`,
  barred: `${CIRCLE}M5.7 5.7l12.6 12.6`,
  alert: `${CIRCLE}M12 7.5v5.5M12 16.4v.1`,
}

/** A small outline in the text's colour. Mail clients show no SVG, so an email does without. */
export const Sign = ({ name }: { name: keyof typeof SIGNS }): VNode => (
  <svg
    class="a2ui-side-sign"
    viewBox="0 0 24 24"
    fill="none"
    stroke="currentColor"
    stroke-width="1.8"
    stroke-linecap="round"
    stroke-linejoin="round"
    aria-hidden="true"
  >
    <path d={SIGNS[name]} />
  </svg>
)
