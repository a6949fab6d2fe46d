import type { SnapshotStore } from '../snapshots/stores/store.ts'
import type { RendererConfig } from '../src/settings/config.ts'

/** One request. It holds nothing that a caller sent: no body, no query, no snapshot id. */
export interface RequestLog {
  time: string
  method: string
  /** The route's pattern, such as `/v1/snapshots/:file`. */
  route: string
  status: number
  format?: string
  /** The error's code. */
  error?: string
  warnings?: number
  requestBytes?: number
  ms: number
  /** Milliseconds by stage. */
  stages: Record<string, number>
}

export interface AppConfig extends RendererConfig {
  /** The bearer token that rendering and writing need. */
  apiKey?: string
  /** Lets anyone render without a key, even from another machine. */
  public?: boolean
  /** Where snapshots and answers are kept: on Node, also a folder's path. The default is `.a2ui-snapshots`, or the Worker's R2 bucket. */
  store?: SnapshotStore | string
  /** Is called after each request. The default prints a line of JSON, and `false` prints nothing. */
  log?: false | ((entry: RequestLog) => void)
  /** Defaults for the flags of `a2ui-ssr test`. */
  test?: {
    themes?: string[]
    widths?: number[]
    locales?: string[]
    scale?: number
    timeZone?: string
    threshold?: number
    masks?: string[]
  }
}

const list = (text: string): string[] =>
  text
    .split(',')
    .map((item) => item.trim())
    .filter(Boolean)

/** An unclear value takes the safe side: it turns strict mode on, and does not make the server public. */
const isOff = (text: string): boolean => /^(false|0|no|off)$/i.test(text)
const isOn = (text: string): boolean => /^(true|1|yes|on)$/i.test(text)

/** Lays environment variables, or a Worker's vars, over a config. Those that are empty count as unset. */
export function withVariables<Config extends AppConfig>(config: Config, variables: Record<string, unknown>): Config {
  const read = <Value>(name: string, parse: (text: string) => Value): Value | undefined => {
    const text = String(variables[name] ?? '').trim()
    return text ? parse(text) : undefined
  }
  return {
    ...config,
    apiKey: read('A2UI_API_KEY', String) ?? config.apiKey,
    public: read('A2UI_PUBLIC', isOn) ?? config.public,
    publicUrl: read('A2UI_PUBLIC_URL', String) ?? config.publicUrl,
    strict: read('A2UI_STRICT', (text) => !isOff(text)) || config.strict,
    engine: read('A2UI_ENGINE', (text) => text as Config['engine']) ?? config.engine,
    actions: read('A2UI_ACTIONS', list) ?? config.actions,
    signingKey: read('A2UI_SIGNING_KEY', String) ?? config.signingKey,
    previousSigningKey: read('A2UI_PREVIOUS_SIGNING_KEY', String) ?? config.previousSigningKey,
    tokenLifetime: read('A2UI_TOKEN_LIFETIME', Number) ?? config.tokenLifetime,
    answerUrl: read('A2UI_ANSWER_URL', String) ?? config.answerUrl,
    answerSecret: read('A2UI_ANSWER_SECRET', String) ?? config.answerSecret,
    slackSigningSecret: read('A2UI_SLACK_SIGNING_SECRET', String) ?? config.slackSigningSecret,
    teamsAppId: read('A2UI_TEAMS_APP_ID', String) ?? config.teamsAppId,
    imageHosts: read('A2UI_IMAGE_HOSTS', list) ?? config.imageHosts,
  }
}
