import type { ComponentChildren } from 'preact'
import { type LiveComponent, Phrase } from '../../../src/view/live.ts'
import type { audioSchema, videoSchema } from '../media.tsx'

export const liveVideo: LiveComponent<typeof videoSchema> = {
  name: 'Video',
  layout: { fills: true },
  view: ({ url, posterUrl }, { aria }) => (
    <video
      class="a2ui-video"
      src={url || undefined}
      poster={posterUrl || undefined}
      controls
      preload="none"
      {...aria}
    />
  ),
  labelsItself: true,
}

export const audioTitle = (description: string | undefined): ComponentChildren =>
  description && (
    <div class="a2ui-audio-title">
      <Phrase text={description} />
    </div>
  )

export const liveAudioPlayer: LiveComponent<typeof audioSchema> = {
  name: 'AudioPlayer',
  layout: { fills: true },
  view: ({ url, description }, { aria }) => (
    <div class="a2ui-audio">
      {audioTitle(description)}
      <audio class="a2ui-audio-bar" src={url || undefined} controls preload="none" aria-label={description} {...aria} />
    </div>
  ),
  labelsItself: true,
}
