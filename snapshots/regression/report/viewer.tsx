// The report's own script. It runs in the browser.
import { render, type VNode } from 'preact'
import { useEffect, useLayoutEffect, useState } from 'preact/hooks'
import { count } from '../../diff/words.ts'
import { CaseView, MODES, type Mode } from './case-view.tsx'
import type { ReportCase, ReportData } from './index.tsx'
import '../../../src/view/tool-page.css'
import './report.css'

const ORDER = ['changed', 'missing', 'failed', 'updated', 'added', 'passed']

function Extras({ obsolete, pruned, neverDrawn }: ReportData): VNode {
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
          <summary>Never drawn from {catalog}</summary>
          <p>{components.join(', ')}</p>
          {Object.entries(variants).map(([prop, values]) => (
            <p>
              <b>{prop}</b> {values.join(', ')}
            </p>
          ))}
        </details>
      ))}
      <div class="keys">
        {Object.entries({ case: '↑↓', view: '123', slide: '←→', outlines: 'O' }).map(([meaning, keys]) => (
          <span>
            {[...keys].map((key) => (
              <kbd>{key}</kbd>
            ))}
            {meaning}
          </span>
        ))}
      </div>
    </footer>
  )
}

function Viewer({ data }: { data: ReportData }): VNode {
  const [status, setStatus] = useState('all')
  const [name, setName] = useState<string>()
  const [mode, setMode] = useState<Mode>(MODES[0])
  const [outlined, setOutlined] = useState(true)
  const [split, setSplit] = useState(50)
  const withStatus = (wanted: string): ReportData['cases'] =>
    (wanted === 'all' ? ORDER : [wanted]).flatMap((one) => data.cases.filter((item) => item.status === one))
  const cases = withStatus(status)
  const current = cases.find((item) => item.name === name) ?? cases[0]

  useLayoutEffect(() => {
    const step = (by: number) => (): void =>
      setName((cases[cases.indexOf(current as ReportCase) + by] ?? current)?.name)
    const slide = (by: number) => (): void => {
      setMode('Slider')
      setSplit(Math.min(100, Math.max(0, split + by)))
    }
    const keys: Record<string, () => void> = {
      arrowdown: step(1),
      j: step(1),
      arrowup: step(-1),
      k: step(-1),
      arrowleft: slide(-10),
      arrowright: slide(10),
      o: () => setOutlined(!outlined),
      ...Object.fromEntries(MODES.map((one, index) => [index + 1, () => setMode(one)])),
    }
    function onKey(event: KeyboardEvent): void {
      const act = keys[event.key.toLowerCase()]
      if (!act || event.ctrlKey || event.metaKey || event.altKey) return
      event.preventDefault()
      act()
    }
    addEventListener('keydown', onKey)
    return () => removeEventListener('keydown', onKey)
  })
  useEffect(() => document.querySelector<HTMLElement>('[aria-current=true]')?.focus(), [name])

  return (
    <div class="app">
      <header class="bar">
        <h1>
          Visual regression <span>{data.title}</span>
        </h1>
        <fieldset class="segments" aria-label="Status">
          {['all', ...ORDER]
            .filter((one) => withStatus(one).length)
            .map((one) => (
              <button type="button" aria-pressed={one === status} onClick={() => setStatus(one)}>
                {one} <small>{withStatus(one).length}</small>
              </button>
            ))}
        </fieldset>
      </header>
      <div class="side">
        <nav class="list" aria-label="Cases">
          {cases.map((item) => (
            <button type="button" class="item" aria-current={item === current} onClick={() => setName(item.name)}>
              <span class={`dot ${item.status}`} role="img" aria-label={item.status} />
              <span class="item-name">
                {item.file}
                <small>{item.variant}</small>
              </span>
            </button>
          ))}
        </nav>
        <Extras {...data} />
      </div>
      <main class="detail">
        {current && <CaseView {...{ item: current, mode, setMode, outlined, setOutlined, split, setSplit }} />}
      </main>
    </div>
  )
}

const data = JSON.parse(document.getElementById('data')?.textContent ?? '')
render(<Viewer data={data} />, document.body.appendChild(document.createElement('div')))
