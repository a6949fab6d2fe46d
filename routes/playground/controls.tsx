import type { VNode } from 'preact'
import { useEffect, useMemo, useState } from 'preact/hooks'
import type { Boot, Choices } from './state.ts'
import { countMessages } from './use-render.ts'

interface Props {
  boot: Boot
  choices: Choices
  choose(change: Partial<Choices>): void
}

interface Example {
  name: string
  messages: object[]
}

const FIRST_EXAMPLE = 'Software Purchase'

export const loadFile = async (file: File | undefined, choose: Props['choose']): Promise<void> =>
  file && choose({ input: await file.text(), until: undefined })

export function Editor({ boot, choices, choose }: Props): VNode {
  const [examples, setExamples] = useState<Example[]>([])
  const texts = useMemo(() => examples.map(({ messages }) => JSON.stringify(messages, null, 2)), [examples])
  useEffect(() => {
    fetch(`${boot.assets}/examples.json`)
      .then((response) => response.json())
      .then((loaded: Example[]) => {
        setExamples(loaded)
        const typed = document.querySelector('textarea')?.value
        if (!typed)
          choose({
            input: JSON.stringify(loaded.find(({ name }) => name.startsWith(FIRST_EXAMPLE))?.messages, null, 2),
          })
      })
  }, [boot, choose])
  return (
    <section class="pane editor" aria-label="Agent output">
      <header>
        <h2>Agent output</h2>
        <select
          aria-label="Example"
          value={texts.indexOf(choices.input)}
          onChange={({ currentTarget }) =>
            choose({ input: texts[Number(currentTarget.value)] ?? '', until: undefined })
          }
        >
          <option value={-1}>Your own</option>
          {examples.map(({ name }, index) => (
            <option value={index}>{name}</option>
          ))}
        </select>
        <label class="quiet">
          Open
          <input type="file" onChange={({ currentTarget }) => loadFile(currentTarget.files?.[0], choose)} />
        </label>
      </header>
      <textarea
        aria-label="Messages"
        placeholder="Paste or drop A2UI: JSON, JSON Lines, an event stream, a transcript or a model's reply."
        spellcheck={false}
        value={choices.input}
        onInput={({ currentTarget }) => choose({ input: currentTarget.value, until: undefined })}
      />
    </section>
  )
}

export function Controls({ boot, choices, choose }: Props): VNode {
  const total = useMemo(() => countMessages(choices.input), [choices.input])
  const shown = choices.until ?? total
  const step = (count: number): void => choose({ until: count < total ? count : undefined })
  return (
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
      {boot.needsKey && (
        <label>
          API key
          <input
            type="password"
            autocomplete="off"
            value={choices.key}
            onInput={({ currentTarget }) => choose({ key: currentTarget.value })}
          />
        </label>
      )}
    </div>
  )
}
