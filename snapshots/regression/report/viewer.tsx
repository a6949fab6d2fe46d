// The report's own script. It runs in the browser.
import { render, type VNode } from 'preact'
import { useLayoutEffect, useRef, useState } from 'preact/hooks'
import { count } from '../../diff/words.ts'
import { CaseView, linkTo } from './case-view.tsx'
import { Extras } from './extras.tsx'
import type { ReportCase, ReportData } from './index.tsx'
import { matches } from './search.ts'
import { MODES, type Mode } from './stage.tsx'
import { useZoom } from './zoom.ts'
import './shell.css'
import './report.css'
import './stage.css'

/** An accepted case keeps its place in the list, so that a reviewer goes on from it. */
const ORDER = [['changed', 'updated'], ['missing', 'added'], ['failed'], ['passed']]

const hasStatus = (item: ReportCase, wanted: string): boolean =>
  wanted === 'warnings' ? item.warnings.length > 0 : wanted === 'all' || item.status === wanted

function Viewer({ data }: { data: ReportData }): VNode {
  const [status, setStatus] = useState('all')
  const [query, setQuery] = useState('')
  const [link, setLink] = useState(location.hash)
  const detail = useRef<HTMLElement>(null)
  const search = useRef<HTMLInputElement>(null)
  const [mode, setMode] = useState<Mode>(MODES[0])
  const [outlined, setOutlined] = useState(true)
  const [split, setSplit] = useState(50)
  const found = ORDER.flatMap((statuses) =>
    data.cases.filter(
      (item) => statuses.includes(item.status) && matches([item.name, ...item.components].join(' '), query),
    ),
  )
  const withStatus = (wanted: string): ReportCase[] => found.filter((item) => hasStatus(item, wanted))
  const cases = withStatus(status)
  const current = cases.find((item) => linkTo(item) === link) ?? cases[0]

  function show(item: ReportCase | undefined): void {
    if (!item) return
    history.replaceState(null, '', linkTo(item))
    setLink(linkTo(item))
  }

  useLayoutEffect(() => {
    const item = document.querySelector<HTMLElement>('[aria-current=true]')
    const focused = document.activeElement
    item?.scrollIntoView({ block: 'nearest' })
    // On a phone the whole page scrolls, and on a wide screen only the case does.
    scrollTo(0, 0)
    detail.current?.scrollTo(0, 0)
    if (focused?.closest('.list')) item?.focus()
    else if (focused === document.body) detail.current?.focus({ preventScroll: true })
  }, [current])
  // This comes after the effect above, so that a zoomed picture is brought back into view.
  const zoom = useZoom(current, mode)

  useLayoutEffect(() => {
    const step = (by: number) => (): void => show(cases[cases.indexOf(current as ReportCase) + by])
    const slide = (by: number) => (): void => {
      setMode('Slider')
      setSplit(Math.min(100, Math.max(0, split + by)))
    }
    const keys: Record<string, () => void> = {
      j: step(1),
      '/': () => search.current?.focus(),
      k: step(-1),
      arrowleft: slide(-10),
      arrowright: slide(10),
      o: () => setOutlined(!outlined),
      c: () => document.querySelector<HTMLElement>('.command button')?.click(),
      '+': () => zoom.step(1),
      '=': () => zoom.step(1),
      '-': () => zoom.step(-1),
      0: zoom.fit,
      n: () => zoom.visit(1),
      p: () => zoom.visit(-1),
      escape: zoom.fit,
      ...Object.fromEntries(MODES.map((one, index) => [index + 1, () => setMode(one)])),
    }
    const pans: typeof keys = {
      ArrowLeft: () => zoom.pan(-1, 0),
      ArrowRight: () => zoom.pan(1, 0),
      ArrowUp: () => zoom.pan(0, -1),
      ArrowDown: () => zoom.pan(0, 1),
    }
    function onKey(event: KeyboardEvent): void {
      if (event.target === search.current) {
        if (event.key === 'Enter') detail.current?.focus()
        return
      }
      // Up and down move through the list while it has the focus. Elsewhere the arrows move a zoomed picture.
      const target = event.target as Element
      const isPanning = zoom.factor && !event.shiftKey && !target.matches('[type=range]')
      const arrows: typeof keys = {
        ...(isPanning ? pans : {}),
        ...(target.closest('.list') && { ArrowDown: step(1), ArrowUp: step(-1) }),
      }
      const act = arrows[event.key] ?? keys[event.key.toLowerCase()]
      if (!act || event.ctrlKey || event.metaKey || event.altKey) return
      event.preventDefault()
      act()
    }
    function onLink(): void {
      if (!cases.some((item) => linkTo(item) === location.hash)) {
        setStatus('all')
        setQuery('')
      }
      setLink(location.hash)
    }
    const listening = new AbortController()
    addEventListener('keydown', onKey, { signal: listening.signal })
    addEventListener('hashchange', onLink, { signal: listening.signal })
    return () => listening.abort()
  })
  return (
    <div class="app">
      <header class="bar">
        <h1>
          Visual regression <span>{data.title}</span>
        </h1>
        <fieldset class="segments" aria-label="Status">
          {['all', ...ORDER.flat(), 'warnings']
            .filter((one) => data.cases.some((item) => hasStatus(item, one)))
            .map((one) => (
              <button type="button" aria-pressed={one === status} onClick={() => setStatus(one)}>
                {one} <small>{withStatus(one).length}</small>
              </button>
            ))}
        </fieldset>
      </header>
      <div class="side">
        <search>
          <input
            ref={search}
            type="search"
            aria-label="Search by name or component"
            placeholder="Search by name or component"
            value={query}
            onInput={(event) => setQuery(event.currentTarget.value)}
          />
        </search>
        <nav class="list" aria-label="Cases">
          {cases.map((item) => (
            <a class="item" href={linkTo(item)} aria-current={item === current} tabIndex={item === current ? 0 : -1}>
              <span class={`dot ${item.status}`} role="img" aria-label={item.status} />
              <span class="item-name">
                {item.file}
                <small>
                  {item.variant}
                  {item.warnings.length > 0 && ` · ${count(item.warnings.length, 'warning')}`}
                </small>
              </span>
            </a>
          ))}
        </nav>
        <Extras {...data} />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and the keyboard must reach it. */}
      <main class="detail" ref={detail} tabIndex={0}>
        {current ? (
          <CaseView
            acceptAll={data.acceptAll}
            {...{ item: current, mode, setMode, outlined, setOutlined, split, setSplit, zoom }}
          />
        ) : (
          <p class="soft">No case matches. Clear the search, or choose All.</p>
        )}
      </main>
    </div>
  )
}

const data = JSON.parse(document.getElementById('data')?.textContent ?? '')
render(<Viewer data={data} />, document.body.appendChild(document.createElement('div')))
