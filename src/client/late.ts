// The server has run the views' effects, and a browser has yet to. So what those drew is taken out before hydration,
// and lies over the live view until that has caught up. A chart then neither blinks nor grows a second time.

/** A view that has not changed for this long is drawn. One that never stops is shown after the longest wait. */
const QUIET = 150
/** One that still lacks elements may only be waiting to begin: Recharts' pie waits 400 ms. */
const QUIET_WHILE_LACKING = 700
const LONGEST_WAIT = 3_000

type Styled = HTMLElement | SVGElement

/** Sets styles, and returns a function that puts back what was there. */
function lend({ style }: Styled, values: Record<string, string>): () => void {
  const earlier = Object.keys(values).map((name) => [name, style.getPropertyValue(name)] as const)
  for (const [name, value] of Object.entries(values)) style.setProperty(name, value)
  return () => {
    for (const [name, value] of earlier)
      if (style.getPropertyValue(name) === values[name]) style.setProperty(name, value)
  }
}

/** Returns what to call once the parent is hydrated. */
function lift(parent: HTMLElement, late: Styled[], places: Map<Element, DOMRect>): () => void {
  const undo = [lend(parent, { 'min-height': getComputedStyle(parent).height })]
  const count = (): number => parent.getElementsByTagName('*').length
  const drawn = count()
  for (const element of late) element.remove()
  const withCovers = 2 * drawn - count()
  const quiet = (): number => (count() < withCovers ? QUIET_WHILE_LACKING : QUIET)
  return () => {
    for (const cover of late) {
      const was = places.get(cover) as DOMRect
      lend(cover, {
        position: 'absolute',
        'pointer-events': 'none',
        margin: '0',
        'box-sizing': 'border-box',
        width: `${was.width}px`,
        height: `${was.height}px`,
      })
      cover.setAttribute('inert', '')
      parent.append(cover)
      const is = cover.getBoundingClientRect()
      lend(cover, { translate: `${was.left - is.left}px ${was.top - is.top}px` })
    }
    const timers = [setTimeout(reveal, quiet()), setTimeout(reveal, LONGEST_WAIT)]
    const observer = new MutationObserver((records) => {
      for (const { target, addedNodes } of records)
        for (const added of target === parent ? addedNodes : [])
          if (added instanceof Element) undo.push(lend(added as Styled, { opacity: '0' }))
      clearTimeout(timers[0])
      timers[0] = setTimeout(reveal, quiet())
    })
    observer.observe(parent, { subtree: true, childList: true, attributes: true })
    function reveal(): void {
      observer.disconnect()
      for (const timer of timers) clearTimeout(timer)
      for (const cover of late) cover.remove()
      for (const restore of undo) restore()
    }
  }
}

/** Call it just before hydration. The covers are laid as soon as that is done. */
export function coverLateParts(root: Element): void {
  const all = [...root.querySelectorAll<Styled>('[data-a2ui-late]:not([data-a2ui-late] *)')]
  // On a page of another width, the live drawing will differ, so the server's is no cover for it.
  const outdated = [...root.querySelectorAll<HTMLElement>('[data-a2ui-fitted]')].filter((frame) => {
    const isOutdated = Math.abs(frame.offsetWidth - Number(frame.dataset.a2uiFitted)) > 1
    frame.removeAttribute('data-a2ui-fitted')
    return isOutdated
  })
  const late = all.filter((element) => !outdated.some((frame) => frame.contains(element)))
  for (const element of all) if (!late.includes(element)) element.remove()
  const places = new Map(late.map((element) => [element, element.getBoundingClientRect()]))
  const parents = new Set(late.map(({ parentElement }) => parentElement as HTMLElement))
  const groups = [...parents].map(
    (parent) => [parent, late.filter(({ parentElement }) => parentElement === parent)] as const,
  )
  const lays = groups.map(([parent, elements]) => lift(parent, elements, places))
  root.addEventListener('a2ui-hydrated', () => lays.map((lay) => lay()), { once: true })
}
