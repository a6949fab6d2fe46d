import { createApp } from 'a2ui-ssr/worker'
import config from './a2ui.config.ts'

export default createApp(config)
