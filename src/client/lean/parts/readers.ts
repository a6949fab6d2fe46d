export { ChunkReader } from '../../chunk-reader.ts'
export { hydrate } from '../main.ts'
