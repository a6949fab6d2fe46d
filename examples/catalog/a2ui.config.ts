import type { AppConfig } from 'a2ui-ssr'
import { opsCatalog } from './catalog.tsx'

export default {
  catalogs: [opsCatalog],
  themes: { brand: { tokens: { primary: '#0b7a5c', radius: '6px', 'control-radius': '4px' } } },
} satisfies AppConfig
