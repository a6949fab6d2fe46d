import { liveIcon } from '../../../../catalog/basic/live/icon.tsx'
import { liveAudioPlayer, liveVideo } from '../../../../catalog/basic/live/media.tsx'
import { liveModal } from '../../../../catalog/basic/live/modal.tsx'
import { liveTabs } from '../../../../catalog/basic/live/tabs.tsx'
import { withProps } from '../basic.ts'
import { entriesOf } from '../catalogs.ts'

export const entries = entriesOf([liveAudioPlayer, liveIcon, liveModal, liveTabs, liveVideo].map(withProps))

export { hydrate } from '../main.ts'
