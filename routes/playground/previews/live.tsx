import type { VNode } from 'preact'
import { useEffect, useRef, useState } from 'preact/hooks'
import type { FrameWindow, Listeners } from '../frame.ts'
import { pageWithAllowedImages } from '../images.ts'
import type { Boot } from '../state.ts'
import { HiddenImages } from './hidden-images.tsx'

interface Props {
  boot: Boot
  page: string
  /** During a replay, the surfaces to show in place of the page's own. */
  markup?: string
  width: number
  listeners: Listeners
}

/** The server's own page, hydrated in a frame of the chosen width, which shrinks to fit its pane. */
export function LivePreview({ boot, page, markup, width, listeners }: Props): VNode {
  const box = useRef<HTMLDivElement>(null)
  const [frame, setFrame] = useState<FrameWindow>()
  const [room, setRoom] = useState(width)
  const [hiddenHosts, setHiddenHosts] = useState<string[]>([])
  useEffect(() => {
    const observer = new ResizeObserver(([entry]) => entry && setRoom(entry.contentRect.width))
    if (box.current) observer.observe(box.current)
    return () => observer.disconnect()
  }, [])
  useEffect(() => {
    const shown = markup === undefined ? page : page.replace(/(<main class="a2ui-page">).*/s, (_, tag) => tag + markup)
    const allowed = pageWithAllowedImages(shown)
    setHiddenHosts(allowed.hiddenHosts)
    frame?.show?.(allowed.page, boot.runtime, listeners)
  }, [boot, frame, page, markup, listeners])
  const scale = Math.min(1, room / width)
  return (
    <>
      <HiddenImages hosts={hiddenHosts} />
      <div class="viewport" ref={box}>
        <iframe
          title="The live page"
          style={{ width: `${width}px`, height: `${100 / scale}%`, scale: String(scale) }}
          srcdoc={`<!doctype html><html lang="en" style="scrollbar-width:thin"><script type="module" src="${boot.assets}/playground-frame.js"></script>`}
          onLoad={({ currentTarget }) => setFrame({ show: (currentTarget.contentWindow as FrameWindow).show })}
        />
      </div>
    </>
  )
}
