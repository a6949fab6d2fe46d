import { useCallback, useEffect, useState } from 'preact/hooks'
import type { Boot, Choices, Choose, Example } from './state.ts'

interface Saved {
  choices: Choices
  /** What was typed, pasted or opened. Changing an example starts a new draft, so that none is overwritten. */
  drafts: Example[]
  /** The name of the example or the draft in the editor. */
  picked: string
}

export interface Workspace extends Saved {
  examples: Example[]
  /** The browser would not store the drafts. */
  unsaved: boolean
  choose: Choose
  pick(example: Example): void
  edit(input: string): void
  open(file: File | undefined): Promise<void>
}

const STORAGE_KEY = 'a2ui-ssr-playground'

function restore({ themes }: Boot): Saved {
  const theme = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light'
  try {
    const saved: Saved | null = JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? 'null')
    if (saved && themes[saved.choices.theme]) return saved
  } catch {
    // Storage is blocked, which the first attempt to save reports.
  }
  const width = innerWidth < 440 ? 360 : 400
  return {
    choices: { input: '', format: 'png', theme, width, strict: false, transcript: false, until: undefined, key: '' },
    drafts: [],
    picked: '',
  }
}

const withPicked = (saved: Saved, { name, input, transcript = false }: Example): Saved => ({
  ...saved,
  picked: name,
  choices: { ...saved.choices, input, transcript, until: undefined },
})

/** A name that no draft with other content has. */
function freeName({ drafts }: Saved, wanted: string, input: string): string {
  let name = wanted
  for (let copy = 2; drafts.some((draft) => draft.name === name && draft.input !== input); copy++)
    name = `${wanted} (${copy})`
  return name
}

function withDraft(
  saved: Saved,
  input: string,
  name = freeName(saved, `Your input ${saved.drafts.length + 1}`, input),
): Saved {
  const draft = { name, input, group: 'Your own', transcript: saved.choices.transcript }
  return withPicked({ ...saved, drafts: [draft, ...saved.drafts.filter((other) => other.name !== name)] }, draft)
}

/** The choices and the inputs, which last as long as the browser's tab. The key is never stored. */
export function useWorkspace(boot: Boot): Workspace {
  const [saved, setSaved] = useState(() => restore(boot))
  const [examples, setExamples] = useState<Example[]>([])
  const [unsaved, setUnsaved] = useState(false)
  useEffect(() => {
    fetch(`${boot.assets}/examples.json`)
      .then((response) => response.json())
      .then((loaded: [Example, ...Example[]]) => {
        setExamples(loaded)
        setSaved((before) => (before.picked ? before : withPicked(before, loaded[0])))
      })
  }, [boot])
  useEffect(() => {
    try {
      sessionStorage.setItem(STORAGE_KEY, JSON.stringify({ ...saved, choices: { ...saved.choices, key: '' } }))
      setUnsaved(false)
    } catch {
      setUnsaved(true)
    }
  }, [saved])
  return {
    ...saved,
    examples,
    unsaved,
    choose: useCallback(
      (change) => setSaved((before) => ({ ...before, choices: { ...before.choices, ...change } })),
      [],
    ),
    pick: (example) => setSaved((before) => withPicked(before, example)),
    edit: useCallback(
      (input) =>
        setSaved((before) => withDraft(before, input, before.drafts.find(({ name }) => name === before.picked)?.name)),
      [],
    ),
    async open(file) {
      if (!file) return
      const input = await file.text()
      setSaved((before) => withDraft(before, input, freeName(before, file.name, input)))
    },
  }
}
