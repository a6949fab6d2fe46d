import type { ChatPicture } from '../src/settings/config.ts'
import { toBase64 } from '../src/shared/base64.ts'
import { toMarkup } from '../src/targets/html/markup.tsx'
import { FORMAT_VERSION, type SnapshotRecord, snapshotOptions } from './record.ts'

export interface KeptPicture extends ChatPicture {
  id: string
}

/** A picture in a Slack or Teams message, as a snapshot with no surfaces: it is served and deleted as any other is. */
export function pictureRecord(picture: KeptPicture, now: number): SnapshotRecord {
  const { id, png, width, height, alt, expiresIn } = picture
  const data = toBase64(png)
  const page = (
    <html lang="en">
      <title>Picture</title>
      <img src={`data:image/png;base64,${data}`} alt={alt} style="max-width:100%" />
    </html>
  )
  return {
    formatVersion: FORMAT_VERSION,
    id,
    createdAt: now,
    expiresAt: expiresIn && now + expiresIn * 1000,
    options: snapshotOptions.parse({ expiresIn }),
    surfaces: [],
    width,
    height,
    alt,
    outputs: {
      png: data,
      html: `<!doctype html><meta charset="utf-8">${toMarkup(page)}`,
      txt: `${alt}\n`,
      json: JSON.stringify({ surfaces: [], css: '', warnings: [] }),
    },
  }
}
