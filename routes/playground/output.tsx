import type { VNode } from 'preact'
import { useEffect, useMemo, useState } from 'preact/hooks'
import type { Format } from '../../src/render/formats.ts'
import { Pane, Radios } from './panes.tsx'
import { EmailPreview } from './previews/email.tsx'
import { ChatPreview, PdfPreview } from './previews/viewers.tsx'
import type { Boot, Choose } from './state.ts'
import type { Output } from './use-render.ts'

const LABELS: Record<Format, string> = {
  png: 'PNG',
  email: 'Email',
  slack: 'Slack',
  teams: 'Teams',
  text: 'Text',
  pdf: 'PDF',
  svg: 'SVG',
  jpeg: 'JPEG',
  webp: 'WebP',
  html: 'HTML',
  eml: 'EML',
  json: 'JSON',
}

/** The formats whose file is JSON, and whose preview is what a reader sees. */
const MESSAGES: Format[] = ['email', 'slack', 'teams']
const MAX_SHOWN = 50_000

interface ContentProps {
  boot: Boot
  output: Output
  url: string
  asJson: boolean
}

function Content({ boot, output: { format, file, text }, url, asJson }: ContentProps): VNode {
  if (file.type.startsWith('image/')) return <img src={url} alt={`The card as ${LABELS[format]}`} />
  if (format === 'pdf') return <PdfPreview assets={boot.assets} file={file} />
  if (format === 'email' && !asJson) return <EmailPreview json={text} />
  if ((format === 'slack' || format === 'teams') && !asJson)
    return <ChatPreview key={format} assets={boot.assets} service={format} json={text} />
  return <pre>{text.length > MAX_SHOWN ? `${text.slice(0, MAX_SHOWN)}\n… Download the file for the rest.` : text}</pre>
}

/** A press during a render waits for it, since the file on show is not the one that was asked for. */
function DownloadButton({ url, name, busy }: { url: string; name: string; busy: boolean }): VNode {
  const [wanted, setWanted] = useState(false)
  useEffect(() => {
    if (!wanted || busy) return
    setWanted(false)
    if (url) Object.assign(document.createElement('a'), { href: url, download: name }).click()
  }, [wanted, busy, url, name])
  return (
    <button type="button" class="button" disabled={!url && !busy} onClick={() => setWanted(true)}>
      {wanted && busy ? 'Waiting…' : 'Download'}
    </button>
  )
}

interface Props {
  boot: Boot
  format: Format
  output?: Output
  busy: boolean
  /** What to say when there is no output. */
  empty: string
  choose: Choose
}

export function OutputPane({ boot, format, output, busy, empty, choose }: Props): VNode {
  const [asJson, setAsJson] = useState(false)
  const url = useMemo(() => (output ? URL.createObjectURL(output.file) : ''), [output])
  useEffect(() => () => URL.revokeObjectURL(url), [url])
  const tools = (
    <>
      <select
        class="phone-only"
        aria-label="Format"
        value={format}
        onChange={({ currentTarget }) => choose({ format: currentTarget.value as Format })}
      >
        {Object.entries(LABELS).map(([name, label]) => (
          <option value={name}>{label}</option>
        ))}
      </select>
      {output && !busy && <span class="note size">{(output.file.size / 1000).toFixed(1)} kB</span>}
      {MESSAGES.includes(format) && (
        <button type="button" class="button" aria-pressed={asJson} onClick={() => setAsJson(!asJson)}>
          JSON
        </button>
      )}
      <DownloadButton url={url} name={boot.files[format].name} busy={busy} />
    </>
  )
  const formats = (
    <Radios class="formats" name="Format" labels={LABELS} value={format} onChange={(format) => choose({ format })} />
  )
  return (
    <Pane title="Output" class="output" tools={tools} footer={formats} empty={empty}>
      {output && <Content boot={boot} output={output} url={url} asJson={asJson} />}
    </Pane>
  )
}
