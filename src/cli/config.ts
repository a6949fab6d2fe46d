import { basename, dirname, resolve } from 'node:path'
import { isMainThread } from 'node:worker_threads'
import * as z from 'zod'
import { type AppConfig, withVariables } from '../../routes/app-config.ts'
import { unknownTopKeys, warnOfUnknownKeys } from '../../routes/config-keys.ts'
import type { Catalog } from '../define/catalog.ts'
import { loadCatalog } from '../entries/catalog.ts'
import { nodePlatform } from '../platform/node.ts'
import { type ResolvedConfig, resolveConfig } from '../settings/config.ts'
import type { Bytes } from '../shared/bytes.ts'
import { quote } from '../shared/diagnostics.ts'
import { isObject, type JsonObject } from '../shared/json.ts'
import type { CatalogModule } from './catalog-module.ts'
import { UsageError } from './command.ts'
import { bundleRuntime, importCatalog, importConfig } from './config-module.ts'
import { readInput } from './io.ts'

/** The flags of every command that renders. */
export const CONFIG_FLAGS = {
  config: z.string().optional().describe('A config file: TypeScript, JavaScript or JSON'),
  catalog: z.array(z.string()).optional().describe('A catalog.json, or a module that exports a catalog, to add'),
  css: z.array(z.string()).optional().describe("The app's compiled stylesheet, for a module's views"),
  wrapper: z.string().optional().describe("A module whose default export puts the app's providers around each surface"),
  imageHosts: z
    .array(z.string())
    .optional()
    .describe('Hosts that pictures may fetch images from; * is any public host'),
  actions: z.array(z.string()).optional().describe('The action allowlist'),
}

export type ConfigFlags = z.output<z.ZodObject<typeof CONFIG_FLAGS>> & Pick<AppConfig, 'strict' | 'engine'>

export interface LoadedConfig {
  appConfig: AppConfig
  config: ResolvedConfig
  /** The config file and the catalog and font files that were read. */
  files: string[]
  /** The catalogs that came from modules, bundled. */
  modules: CatalogModule[]
  /** The browser runtime with the config's own catalogs. */
  runtime(): Promise<string>
}

/** Turns a mistake in the operator's files into wrong usage, with the file's name. */
function asUsageError<Result>(file: string, work: () => Result): Result {
  try {
    return work()
  } catch (error) {
    throw new UsageError(`Cannot load ${file}: ${(error as Error).message}`)
  }
}

async function readCatalog(file: string): Promise<{ json: unknown; name?: string; catalog: Catalog }> {
  const text = new TextDecoder().decode(await readInput(file))
  return asUsageError(file, () => {
    const json = JSON.parse(text)
    const name = json?.title ? undefined : basename(file, '.json').replace(/[^\w.-]+/g, '-')
    return { json, name, catalog: loadCatalog(json, { name }) }
  })
}

export const isModule = (file: string): boolean => /\.[cm]?[jt]sx?$/i.test(file)

async function readModule(file: string, { css, wrapper }: ConfigFlags): Promise<CatalogModule & { catalog: Catalog }> {
  const { bundleCatalog } = await import('./catalog-module.ts')
  const module = await bundleCatalog(file, css, wrapper)
  return { ...module, catalog: await importCatalog(file, module) }
}

function checkKeys(file: string, given: unknown): JsonObject {
  if (!isObject(given)) throw new UsageError(`Cannot load ${file}: its default export must be the config object.`)
  const [unknown] = unknownTopKeys(given)
  if (unknown) throw new UsageError(`Cannot load ${file}: a config has no ${quote(unknown.path)}. ${unknown.advice}`)
  const notList = ['catalogs', 'actions', 'imageHosts'].find((key) => !Array.isArray(given[key] ?? []))
  if (notList) throw new UsageError(`Cannot load ${file}: ${quote(notList)} must be a list.`)
  // A key inside a theme or `test` is only a warning. Each thread loads the file again, and need not repeat it.
  if (isMainThread) warnOfUnknownKeys('the CLI', given)
  return given
}

/** Flags override the environment, which overrides the file. In the file, a path may stand for a catalog or a font. */
export async function loadConfig(flags: ConfigFlags): Promise<LoadedConfig> {
  const file = flags.config ?? 'the config'
  const module = flags.config ? await importConfig(flags.config) : { config: {}, catalogFiles: [], exported: [] }
  const given = checkKeys(file, module.config) as Omit<AppConfig, 'catalogs'> & {
    catalogs?: (Catalog | string)[]
  }
  const beside = (path: string): string => resolve(dirname(flags.config ?? '.'), path)
  const fontFiles: string[] = []
  for (const font of Object.values(given.themes ?? {}).flatMap((theme) => theme.fonts ?? [])) {
    if (typeof font.data !== 'string') continue
    fontFiles.push(beside(font.data))
    font.data = await readInput(beside(font.data))
  }
  const inCode = (given.catalogs ?? []).filter((entry) => typeof entry !== 'string')
  const paths = [
    ...(given.catalogs ?? []).filter((entry) => typeof entry === 'string').map(beside),
    ...(flags.catalog ?? []),
  ]
  const fromJson = await Promise.all(paths.filter((path) => !isModule(path)).map(readCatalog))
  const modules = await Promise.all(paths.filter(isModule).map((path) => readModule(path, flags)))
  if (flags.css && !modules.length)
    throw new UsageError("--css styles the views of a catalog's module. Name the module with --catalog.")
  if (flags.wrapper && !modules.length)
    throw new UsageError("--wrapper goes around the views of a catalog's module. Name the module with --catalog.")
  const catalogs = [...inCode, ...[...modules, ...fromJson].map(({ catalog }) => catalog)]
  const withEnvironment = withVariables({ ...given, catalogs }, process.env)
  const appConfig = {
    ...withEnvironment,
    imageHosts: flags.imageHosts ?? withEnvironment.imageHosts,
    actions: flags.actions ?? withEnvironment.actions,
    engine: flags.engine ?? withEnvironment.engine,
    strict: withEnvironment.strict || flags.strict,
  }

  let bundle: Promise<string> | undefined
  const runtime = (): Promise<string> => {
    bundle ??= bundleRuntime(
      module.catalogFiles,
      catalogs.map(({ id }) => id),
      fromJson.map(({ json, name }) => ({ json, name })),
      modules,
    )
    return bundle
  }
  const base = nodePlatform()
  const ownRuntime = catalogs.length > 0 && inCode.every((catalog) => module.exported.includes(catalog))
  const readAsset = async (path: string): Promise<Bytes | undefined> =>
    ownRuntime && path === 'client.js' ? new TextEncoder().encode(await runtime()) : base.readAsset(path)
  const files = [
    ...(flags.config ? [flags.config] : []),
    ...module.catalogFiles,
    ...paths,
    ...modules.flatMap((one) => one.files),
    ...fontFiles,
  ]
  return {
    appConfig,
    files,
    modules,
    runtime,
    config: { ...asUsageError(file, () => resolveConfig(appConfig, { ...base, readAsset })), ownRuntime },
  }
}
