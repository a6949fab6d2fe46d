import { render, type VNode } from 'preact'
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks'
import type { ActionMessage } from '../../src/protocol/actions.ts'
import { withCode } from '../../src/view/with-code.tsx'
import type { CodeEditor } from './code-editor.ts'
import { Controls } from './controls.tsx'
import type { Listeners } from './frame.ts'
import { locator } from './locate.ts'
import { OutputPane } from './output.tsx'
import { CopyButton, Pane, ProblemList, Radios } from './panes.tsx'
import { LivePreview } from './previews/live.tsx'
import { SourcePane } from './source.tsx'
import { type Boot, curlCommand, type Example } from './state.ts'
import './styles/index.css'
import { useRender } from './use-render.ts'
import { useReplay } from './use-replay.ts'
import { useWorkspace } from './use-workspace.ts'

const boot: Boot = JSON.parse(document.body.dataset.boot ?? '')
const pretty = (value: unknown): VNode => <pre>{JSON.stringify(value, null, 2)}</pre>
const count = ({ length }: unknown[]): VNode | false => length > 0 && <span class="count">{length}</span>

function Playground(): VNode {
  const workspace = useWorkspace(boot)
  const { choices, choose } = workspace
  const { input = '', page, output, failure, isEarly, diagnostics, busy } = useRender(boot, choices)
  const [replay, play] = useReplay(boot, choices)
  const [editor, setEditor] = useState<CodeEditor>()
  const [actions, setActions] = useState<ActionMessage[]>([])
  const [dataModels, setDataModels] = useState<Record<string, unknown>>({})
  const [view, setView] = useState<'input' | 'live' | 'output' | 'details'>('live')
  const theme = boot.themes[choices.theme]
  const curl = curlCommand(boot, choices)
  const locate = useMemo(() => locator(input), [input])
  const problems = useMemo(() => diagnostics.map((one) => ({ ...one, span: locate(one) })), [diagnostics, locate])
  const listeners = useMemo<Listeners>(
    () => ({
      onAction: (message) => setActions((before) => [message, ...before].slice(0, 50)),
      onData: setDataModels,
      onPick(place) {
        const span = place.componentId && locate(place)
        if (span) editor?.reveal(span, false)
      },
    }),
    [editor, locate],
  )

  useLayoutEffect(() => editor?.show(choices.input), [editor, choices.input])
  useEffect(() => editor?.fadeFrom(replay?.arrived), [editor, replay])
  useEffect(
    () => editor?.underline(problems.flatMap(({ span, message }) => (span ? { ...span, message } : []))),
    [editor, problems],
  )
  useLayoutEffect(() => {
    document.documentElement.style.colorScheme = theme?.scheme ?? 'light'
  }, [theme])

  function pick(example: Example): void {
    workspace.pick(example)
    setActions([])
    if (example.replay && !matchMedia('(prefers-reduced-motion: reduce)').matches) play(example.input)
  }

  function drop(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes('Files')) return
    event.preventDefault()
    workspace.open(event.dataTransfer.files[0])
  }

  const replayButton = page && (
    <button type="button" class="button" onClick={() => play(replay ? undefined : choices.input)}>
      {replay ? 'Stop' : 'Replay as a stream'}
    </button>
  )
  const empty = busy ? 'Rendering…' : isEarly ? 'Nothing is drawn yet. Step on to a later message.' : 'Nothing to show'
  const views = { input: <>Input {count(problems)}</>, live: 'Live page', output: 'Output', details: 'Details' }
  const verdict = busy || failure || !input ? 'Nothing checked yet' : 'No problems'
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: dropping is a shortcut for the Open button
    <div
      class="app"
      style={{ '--width': `${choices.width}px`, '--stage': theme?.background }}
      onDragOver={drop}
      onDrop={drop}
    >
      <style>{boot.fontCss}</style>
      <header class="bar">
        <h1>
          a2ui-ssr <span class="note">playground</span>
        </h1>
        <span class="status" role="status">
          {busy && 'Rendering…'}
        </span>
        <Controls boot={boot} choices={choices} choose={choose} />
      </header>
      {failure && (
        <div class="failure" role="alert">
          <p>{withCode(failure)}</p>
          {problems.length === 0 && (
            <button type="button" class="button" onClick={() => choose({})}>
              Try again
            </button>
          )}
        </div>
      )}
      <main aria-busy={busy} data-view={view}>
        <SourcePane workspace={workspace} onEditor={setEditor} onPick={pick} />
        <Pane title="Diagnostics" class="diagnostics" tools={count(problems)} empty={verdict}>
          {problems.length > 0 && <ProblemList problems={problems} reveal={(span) => editor?.reveal(span, true)} />}
        </Pane>
        <section class="pane live" aria-label="Live page">
          <header>
            <h2>Live page</h2>
            {replayButton}
          </header>
          {page ? (
            <LivePreview boot={boot} page={page} markup={replay?.markup} width={choices.width} listeners={listeners} />
          ) : (
            <p class="empty">{empty}</p>
          )}
        </section>
        <OutputPane boot={boot} format={choices.format} output={output} busy={busy} empty={empty} choose={choose} />
        <div class="details">
          <Pane title="Data model">{page && pretty(dataModels)}</Pane>
          <Pane
            title="Actions"
            tools={count(actions)}
            empty="Press a button in the live page to see what the agent gets. Click any part to find its source."
          >
            {actions.length > 0 && actions.map(pretty)}
          </Pane>
          <Pane title="curl" tools={<CopyButton text={curl} />}>
            <pre>{curl}</pre>
          </Pane>
        </div>
      </main>
      <nav aria-label="Views">
        <Radios class="views phone-only" name="View" labels={views} value={view} onChange={setView} />
      </nav>
    </div>
  )
}

document.body.replaceChildren()
render(<Playground />, document.body)
