import { liveIcon } from '../../../../catalog/basic/live/icon.tsx'
import { liveImage } from '../../../../catalog/basic/live/image.tsx'
import { liveList } from '../../../../catalog/basic/live/list.tsx'
import { liveAudioPlayer, liveVideo } from '../../../../catalog/basic/live/media.tsx'
import { liveModal } from '../../../../catalog/basic/live/modal.tsx'
import { liveTabs } from '../../../../catalog/basic/live/tabs.tsx'
import schemas from '../../../../generated/widget-schemas.json' with { type: 'json' }
import { componentEntries } from '../entries.ts'

export const entries = componentEntries(
  [liveAudioPlayer, liveIcon, liveImage, liveList, liveModal, liveTabs, liveVideo],
  schemas,
)

export { iconLoader } from '../../icons.ts'
export { hydrate } from '../main.ts'
