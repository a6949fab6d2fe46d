import type { VNode } from 'preact'
import * as z from 'zod'
import { ActionButton, defineComponent, dynamic, Picture, Stack, safeLink } from '../../src/view/index.ts'
import { addressed } from './addressed.ts'
import { Glyph, glyphCss } from './glyph.tsx'
import { audioTitle, liveAudioPlayer, liveVideo } from './live/media.tsx'

/** Mail clients play nothing, so an email links to the file. */
const mediaLink = (url: string, label: string): VNode => (
  <ActionButton action={{ href: url, inert: !url.startsWith('http'), run() {} }}>{label}</ActionButton>
)

/** Paper plays nothing either, so a PDF spells out the address below the player. */
const printedAddress = (url: string): VNode | false =>
  Boolean(safeLink(url)) && (
    <a class="a2ui-media-address" href={url} dir="ltr">
      {url}
    </a>
  )

const addressCss = `
.a2ui-media-address { display: block; margin-top: 6px; color: var(--a2ui-accent); font-size: 13px; line-height: 18px; overflow-wrap: anywhere }
`

export const videoSchema = z.object({ url: dynamic(z.url()), posterUrl: dynamic(z.url()).optional() })

export const Video = defineComponent({
  ...liveVideo,
  schema: videoSchema,
  picture({ url, posterUrl }, { paged }) {
    const player = (
      <div class="a2ui-video">
        {posterUrl && <Picture class="a2ui-video-poster" src={posterUrl} alt="" fit="contain" />}
        <span class="a2ui-video-play">
          <Glyph name="play" />
        </span>
      </div>
    )
    return paged ? (
      <div class="a2ui-video-printed">
        {player}
        {printedAddress(url)}
      </div>
    ) : (
      player
    )
  },
  text: ({ url }, context) => addressed(`[${context.say('Video')}]`, url, context),
  email: ({ url, posterUrl }, { say }) => (
    <Stack>
      {posterUrl && <Picture class="a2ui-image-mediumFeature" src={posterUrl} alt={say('A still from the video')} />}
      {mediaLink(url, say('Watch the video'))}
    </Stack>
  ),
  css: [
    glyphCss,
    addressCss,
    `
.a2ui-video { display: flex; position: relative; align-items: center; justify-content: center; width: 100%; height: 224px; border-radius: var(--a2ui-control-radius); background-color: #2c2f36 }
.a2ui-video-printed { width: 100%; break-inside: avoid }
.a2ui-row > .a2ui-video, .a2ui-row > .a2ui-video-printed { min-width: 160px; max-width: none }
.a2ui-video-poster { position: absolute; top: 0; left: 0; width: 100%; height: 100% }
.a2ui-video-play { position: relative; width: 52px; height: 52px; padding: 11px; border-radius: 26px; background-color: #ffffff; color: #181b21 }
`,
  ],
})

export const audioSchema = z.object({ url: dynamic(z.url()), description: dynamic(z.string()).optional() })

export const AudioPlayer = defineComponent({
  ...liveAudioPlayer,
  schema: audioSchema,
  picture: ({ url, description }, { paged }) => (
    <div class="a2ui-audio">
      {audioTitle(description)}
      <div class="a2ui-audio-bar a2ui-audio-drawn">
        <span class="a2ui-audio-key">
          <Glyph name="play" />
        </span>
        <span>0:00</span>
        <span class="a2ui-audio-track" />
        <span class="a2ui-audio-key">
          <Glyph name="volumeUp" />
        </span>
      </div>
      {paged && printedAddress(url)}
    </div>
  ),
  text: ({ url, description = '' }, context) =>
    addressed(`[${context.say('Audio')}] ${description}`.trim(), url, context),
  email: ({ url, description }, { say }) => mediaLink(url, say('Listen') + (description ? `: ${description}` : '')),
  css: [
    glyphCss,
    addressCss,
    `
.a2ui-audio { width: 100% }
.a2ui-row > .a2ui-audio { min-width: 160px; max-width: none }
.a2ui-audio-title { margin-bottom: 6px; font-size: 13px; line-height: 18px; font-weight: 500 }
.a2ui-audio-bar { display: flex; width: 100%; height: 40px }
.a2ui-audio-drawn { align-items: center; gap: 10px; padding: 0 14px 0 12px; border-radius: 20px; background-color: var(--a2ui-placeholder); font-size: 13px; line-height: 18px }
.a2ui-audio-key { flex: none; width: 20px; height: 20px }
.a2ui-audio-track { flex: 1 1 0; height: 4px; border-radius: 2px; background-color: var(--a2ui-outline) }
`,
  ],
})
