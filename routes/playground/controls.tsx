import type { VNode } from 'preact'
import { useMemo, useState } from 'preact/hooks'
import { messagesIn } from './messages.ts'
import type { Boot, Choices, Choose } from './state.ts'

export function Controls({ boot, choices, choose }: { boot: Boot; choices: Choices; choose: Choose }): VNode {
  const total = useMemo(() => messagesIn(choices.input).length, [choices.input])
  const [isOpen, setOpen] = useState(false)
  const shown = choices.until ?? total
  const step = (count: number): void => choose({ until: count < total ? count : undefined })
  return (
    <>
      <button type="button" class="button phone-only" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        Options
      </button>
      <div class="controls">
        <label>
          Theme
          <select value={choices.theme} onChange={({ currentTarget }) => choose({ theme: currentTarget.value })}>
            {Object.keys(boot.themes).map((name) => (
              <option>{name}</option>
            ))}
          </select>
        </label>
        <label>
          Width
          <input
            type="range"
            min={280}
            max={800}
            step={20}
            value={choices.width}
            onInput={({ currentTarget }) => choose({ width: currentTarget.valueAsNumber })}
          />
          <span class="figure">{choices.width} px</span>
        </label>
        <label>
          Step
          <input
            type="range"
            min={1}
            max={Math.max(total, 1)}
            value={shown}
            disabled={total < 2}
            onInput={({ currentTarget }) => step(currentTarget.valueAsNumber)}
          />
          <span class="figure">
            {shown} of {total}
          </span>
        </label>
        <label>
          <input
            type="checkbox"
            checked={choices.strict}
            onChange={({ currentTarget }) => choose({ strict: currentTarget.checked })}
          />
          Strict
        </label>
        <label>
          <input
            type="checkbox"
            checked={choices.transcript}
            onChange={({ currentTarget }) => choose({ transcript: currentTarget.checked })}
          />
          Transcript
        </label>
      </div>
      {boot.needsKey && (
        <label class="key">
          API key
          <input
            type="password"
            autocomplete="off"
            value={choices.key}
            onInput={({ currentTarget }) => choose({ key: currentTarget.value })}
          />
        </label>
      )}
    </>
  )
}
