import { readPackageJson, write } from './files.ts'

/** The package ships the official catalogs, but its `exports` hide them. */
export function buildSchemas(): void {
  for (const version of ['v0_9', 'v1_0']) {
    const catalog = readPackageJson(`@a2ui/web_core/src/${version}/schemas/catalogs/basic/catalog.json`)
    write(`generated/basic-${version}.json`, JSON.stringify(catalog))
  }
}
