import manifest from '../../../package.json' with { type: 'json' }
import type { Platform } from '../../../src/platform/platform.ts'
import { dataUri } from '../../../src/shared/base64.ts'
import { mapValues } from '../../../src/shared/json.ts'
import { toBitmap } from '../../diff/bitmap.ts'
import { variantName } from '../cases.ts'
import type { Result } from '../run.ts'
import type { Summary } from '../summary.ts'
import { type Changed, findRegions } from './regions.ts'
import { standalonePage } from './shell.tsx'

export interface ReportCase extends Omit<Result, 'pictures' | 'drawn' | 'changes'> {
  /** The command that accepts it, if it has a picture to accept. */
  accept?: string
  variant: string
  changed?: Changed
  /** Data URIs. */
  pictures: Partial<Record<keyof Result['pictures'], string>>
}

export interface ReportData extends Omit<Summary, 'results'> {
  /** The release that wrote it. No other one amends it. */
  version: string
  title: string
  acceptAll: string
  cases: ReportCase[]
}

/** The words of the commands that accept new pictures. */
interface Acceptance {
  all: string[]
  one(name: string): string[]
}

/** Quotes what a shell would read as more than one plain word. */
const shellCommand = (words: string[]): string =>
  words.map((word) => (/^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`)).join(' ')

async function casesOf(platform: Platform, results: Result[], { one }: Acceptance): Promise<ReportCase[]> {
  const cases: ReportCase[] = []
  for (const { drawn: _drawn, changes: _changes, pictures, ...result } of results) {
    cases.push({
      ...result,
      accept: /^(changed|missing)$/.test(result.status) ? shellCommand(one(result.name)) : undefined,
      variant: variantName(result),
      changed: pictures.difference && findRegions(await toBitmap(platform, pictures.difference), result.width),
      pictures: mapValues(pictures, (png) => dataUri('image/png', png)),
    })
  }
  return cases
}

const toPage = (platform: Platform, data: ReportData): Promise<string> =>
  standalonePage(platform, 'report', `${data.title}: visual regression`, [
    <noscript>This report needs scripts.</noscript>,
    <script
      type="application/json"
      id="data"
      dangerouslySetInnerHTML={{ __html: JSON.stringify(data).replaceAll('<', '\\u003c') }}
    />,
  ])

function dataIn(page: string): ReportData | undefined {
  try {
    return JSON.parse(page.match(/ id="data">([^<]*)</)?.[1] ?? '')
  } catch {
    return undefined
  }
}

/** The whole report, as one page. */
export async function toReport(
  platform: Platform,
  title: string,
  { results, ...rest }: Summary,
  acceptance: Acceptance,
): Promise<string> {
  const cases = await casesOf(platform, results, acceptance)
  return toPage(platform, { version: manifest.version, title, acceptAll: shellCommand(acceptance.all), cases, ...rest })
}

/** An earlier report with new results for some cases. There is none if the page is not a report of the same command. */
export async function amendReport(
  platform: Platform,
  page: string,
  results: Result[],
  acceptance: Acceptance,
): Promise<string | undefined> {
  const data = dataIn(page)
  if (data?.version !== manifest.version || data.acceptAll !== shellCommand(acceptance.all)) return undefined
  const cases = [...data.cases, ...(await casesOf(platform, results, acceptance))]
  return toPage(platform, { ...data, cases: [...new Map(cases.map((one) => [one.name, one])).values()] })
}
