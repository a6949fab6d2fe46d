import { importAfresh } from '../shared/import-afresh.ts'
import { iconShard } from '../view/icons.ts'

async function fetchPaths(key: string, assetsUrl: string | undefined): Promise<Record<string, string>> {
  if (!assetsUrl) return (await importAfresh(() => import('../assets/common-icons.ts'))).COMMON_ICONS
  const response = await fetch(`${assetsUrl}/${iconShard(key)}`)
  if (!response.ok) throw new Error(`${response.url} answered ${response.status}.`)
  return response.json()
}

/** Gives a function that adds a symbol to `paths`, for when an update names one that the server did not draw. */
export function iconLoader(paths: Map<string, string>, assetsUrl: string | undefined): (key: string) => Promise<void> {
  const loading = new Map<string, Promise<Record<string, string>>>()
  return async (key) => {
    const file = iconShard(key)
    const shard = loading.get(file) ?? fetchPaths(key, assetsUrl)
    loading.set(file, shard)
    try {
      for (const [name, path] of Object.entries(await shard)) paths.set(name, path)
      if (paths.has(key)) return
      paths.set(key, '')
      const fix = assetsUrl ? 'Use the name of a Material symbol.' : 'For all of Material Symbols, set `assetsUrl`.'
      console.warn(`There is no icon "${key.slice(0, 60)}". ${fix}`)
    } catch (error) {
      // The next view that needs this shard tries again.
      loading.delete(file)
      console.warn(`The icon "${key.slice(0, 60)}" could not be loaded. Check \`assetsUrl\`.`, error)
    }
  }
}
