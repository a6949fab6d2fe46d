import type { VNode } from 'preact'
import { useMemo } from 'preact/hooks'
import type { Results } from '../../../src/render/formats.ts'
import { pageWithAllowedImages } from '../images.ts'
import { HiddenImages } from './hidden-images.tsx'

function readEmail(json: string): { subject: string; source: string; hiddenHosts: string[] } {
  const { subject, html, attachments }: Results['email'] = JSON.parse(json)
  const { page, hiddenHosts } = pageWithAllowedImages(html)
  for (const { cid, contentType, content } of attachments) {
    for (const image of page.querySelectorAll(`img[src="cid:${cid}"]`))
      image.setAttribute('src', `data:${contentType};base64,${content}`)
  }
  return { subject, hiddenHosts, source: `<!doctype html>${page.documentElement.outerHTML}` }
}

export function EmailPreview({ json }: { json: string }): VNode {
  const { subject, source, hiddenHosts } = useMemo(() => readEmail(json), [json])
  // A new frame each time, since loading into an old one adds to the browser's history.
  return (
    <>
      <p class="notice">Subject: {subject}</p>
      <HiddenImages hosts={hiddenHosts} />
      <iframe key={source} class="email" title="The email" sandbox="" srcdoc={source} />
    </>
  )
}
