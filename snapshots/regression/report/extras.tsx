import type { VNode } from 'preact'
import { count } from '../../diff/words.ts'
import type { ReportData } from './index.tsx'
import { Keys } from './keys.tsx'

const KEYS = { case: 'JK', change: 'NP', view: '123', zoom: '+−0', slide: '←→', outlines: 'O', copy: 'C', search: '/' }

/** What the run found apart from its cases, and the shortcuts. */
export function Extras({ obsolete, pruned, neverDrawn }: ReportData): VNode {
  return (
    <footer class="extras">
      {obsolete.length > 0 && (
        <details>
          <summary>{`${count(obsolete.length, 'obsolete baseline')}${pruned ? ', removed' : ''}`}</summary>
          {obsolete.map((name) => (
            <p>{name}</p>
          ))}
        </details>
      )}
      {neverDrawn.map(({ catalog, components, variants }) => (
        <details>
          <summary>Never drawn from the catalog {catalog}</summary>
          <p>{components.join(', ')}</p>
          {Object.entries(variants).map(([prop, values]) => (
            <p>
              <b>{prop}</b> {values.join(', ')}
            </p>
          ))}
        </details>
      ))}
      <Keys meanings={KEYS} />
    </footer>
  )
}
