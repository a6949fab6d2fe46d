import type { MiddlewareHandler } from 'hono'
import { timingSafeEqual } from 'hono/utils/buffer'
import { A2uiError } from '../src/shared/diagnostics.ts'
import type { Env } from './context.ts'
import { refuseUnlessLocal } from './local-only.ts'

function guard(openWhenPublic: boolean, fix: string): MiddlewareHandler<Env> {
  return async (c, next) => {
    const { appConfig } = c.var.services
    if (appConfig.apiKey) {
      const token = /^Bearer +(.+)$/i.exec(c.req.header('authorization') ?? '')?.[1]
      if (!token || !(await timingSafeEqual(token, appConfig.apiKey))) {
        throw new A2uiError(
          401,
          'unauthorized',
          `The key is ${token ? 'wrong' : 'missing'}. Send A2UI_API_KEY as \`Authorization: Bearer <key>\`.`,
        )
      }
    } else if (appConfig.public && appConfig.signingKey) {
      throw new A2uiError(
        401,
        'key_not_configured',
        'With A2UI_PUBLIC and a signing key, anyone could have an action signed. Set A2UI_API_KEY, or remove one of the two.',
      )
    } else if (!(openWhenPublic && appConfig.public)) refuseUnlessLocal(c, fix)
    await next()
  }
}

export const mayRender = guard(true, 'Set A2UI_API_KEY, or set A2UI_PUBLIC=true to let anyone render.')

/** Guards writing snapshots and reading their data models. These need the key even on a public server. */
export const mayManage = guard(false, 'Set A2UI_API_KEY to store snapshots.')
