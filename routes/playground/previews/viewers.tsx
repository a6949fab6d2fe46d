// The previews that are drawn by a script of their own, which loads on first use.
import type { VNode } from 'preact'
import { useEffect, useMemo, useRef, useState } from 'preact/hooks'
import { messageWithAllowedImages } from '../images.ts'
import { HiddenImages } from './hidden-images.tsx'

/** What each such script exports as `draw`. It fills `host`, and lets go of what it holds when `signal` aborts. */
export type Draw<Content> = (host: HTMLElement, content: Content, signal: AbortSignal) => void | Promise<void>

interface ViewerProps {
  assets: string
  name: 'pdf' | 'slack' | 'teams'
  content: unknown
}

function Viewer({ assets, name, content }: ViewerProps): VNode {
  const host = useRef<HTMLDivElement>(null)
  const [status, setStatus] = useState('Loading the preview…')
  useEffect(() => {
    const controller = new AbortController()
    const { signal } = controller
    async function show(): Promise<string> {
      const viewer: { draw: Draw<unknown> } | undefined = await import(`${assets}/playground-${name}.js`).catch(
        () => {},
      )
      if (!viewer) return 'The preview did not load. Check the connection, then reload the page.'
      if (host.current && !signal.aborted) await viewer.draw(host.current, content, signal)
      return ''
    }
    show()
      .catch((error) => `The preview could not be drawn, but the file can be downloaded. ${error}`)
      .then((said) => signal.aborted || setStatus(said))
    return () => controller.abort()
  }, [assets, name, content])
  return (
    <>
      {status && <p class="empty">{status}</p>}
      <div class={`viewer ${name} ${status && 'unready'}`} ref={host} />
    </>
  )
}

export const PdfPreview = ({ assets, file }: { assets: string; file: Blob }): VNode => (
  <Viewer assets={assets} name="pdf" content={file} />
)

const CAPTIONS = {
  slack: 'A likeness of the blocks. Slack’s own look differs.',
  teams: 'Drawn by the official Adaptive Cards renderer.',
}

export function ChatPreview({
  assets,
  service,
  json,
}: {
  assets: string
  service: 'slack' | 'teams'
  json: string
}): VNode {
  const { message, hiddenHosts } = useMemo(() => messageWithAllowedImages(json), [json])
  return (
    <>
      <p class="notice">{CAPTIONS[service]}</p>
      <HiddenImages hosts={hiddenHosts} />
      <Viewer assets={assets} name={service} content={message} />
    </>
  )
}
