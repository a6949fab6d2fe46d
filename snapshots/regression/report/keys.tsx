import type { VNode } from 'preact'

/** The legend of a page's shortcuts. Each character of a value is one key. */
export const Keys = ({ meanings }: { meanings: Record<string, string> }): VNode => (
  <div class="keys">
    {Object.entries(meanings).map(([meaning, keys]) => (
      <span>
        {[...keys].map((key) => (
          <kbd>{key}</kbd>
        ))}
        {meaning}
      </span>
    ))}
  </div>
)
