import * as z from 'zod'
import { type AppConfig, withSettings } from '../settings.ts'

/** The flags of every command that renders. */
export const CONFIG_FLAGS = {
  imageHosts: z
    .array(z.string())
    .optional()
    .describe('Hosts that pictures may fetch images from; * is any public host'),
  actions: z.array(z.string()).optional().describe('The action allowlist'),
}

export interface ConfigFlags {
  imageHosts?: string[]
  actions?: string[]
}

/** Flags override the environment. */
export async function loadConfig(flags: ConfigFlags): Promise<AppConfig> {
  const config = withSettings<AppConfig>({}, process.env)
  return { ...config, imageHosts: flags.imageHosts ?? config.imageHosts, actions: flags.actions ?? config.actions }
}
