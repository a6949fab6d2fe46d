import { isObject } from '../../shared/json.ts'
import { FLAT_TYPES } from '../flat-operations.ts'
import { OPERATION_KEYS } from '../message-schemas.ts'

const OPERATION = `(?:${OPERATION_KEYS.join('|')})`
const QUOTE = `\\\\{0,15}["'“”]`

/** Matches the start of a block in the Express notation, also where it is escaped inside a string. */
export const EXPRESS = /<a2ui>(?:\s|\\{1,8}[nrt]){0,80}(?:[\w$/\u00c0-\uffff]{1,80} ?=|\w{1,40}\(|#)/

/** Text without one of these words holds no A2UI, so it is not worth parsing or repairing. */
export const MENTIONS_A2UI = new RegExp(
  `${OPERATION}|${FLAT_TYPES.join('|')}|component\\\\*["'”]?\\s*:\\s*(?:[\\\\"'“{[]|$)|<a2ui>`,
)

const MESSAGE = new RegExp(`${OPERATION}(?:${QUOTE}\\s*[:{]|\\s*:\\s*\\{\\s*(?:["'“]|\\w+\\s*:\\s*["'“[]))`)
const CUT_AFTER_VERSION = /^[[\s]*\{\s*"version"\s*:\s*"v(?:0\.[\d.]{1,3}|1\.0)"(?:\s*,(?:\s*"\w*)?)?$/
const COMPONENT = new RegExp(`\\bcomponent(?:${QUOTE})?\\s*:\\s*(?:${QUOTE}[A-Z]|[[{])`)
const ID = new RegExp(`\\bid(?:${QUOTE})?\\s*:\\s*${QUOTE}`)

/** Whether broken JSON was meant as A2UI. Source code has the same words, but with names in place of literals. */
export const meantAsA2ui = (source: string): boolean =>
  MESSAGE.test(source) ||
  CUT_AFTER_VERSION.test(source) ||
  (COMPONENT.test(source) && ID.test(source) && /\[\s*\{/.test(source))

/** Where a message, or a list of them, seems to begin. */
export const MESSAGE_START = new RegExp(`(?:\\[(?:\\s*[ \\t])?)?\\{\\s*"(?:version|${OPERATION})"`)

/** Tells a message with a misspelt operation from the other JSON lines of a log. */
export const namesSurface = (value: unknown): boolean =>
  isObject(value) && Object.values(value).some((body) => isObject(body) && 'surfaceId' in body)
