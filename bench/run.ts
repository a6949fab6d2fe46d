// npm run bench [-- SECTION… --rounds N --node --short --against COMMIT]
import { availableParallelism, cpus } from 'node:os'
import { chart } from './chart.ts'
import { growth } from './growth.ts'
import { lane } from './lane.ts'
import { load } from './load.ts'
import { memory } from './memory.ts'
import { regression } from './regression.ts'
import { sections as asked } from './settings.ts'
import { speed } from './speed.ts'
import { start } from './start.ts'
import { stream } from './stream.ts'
import { transcripts } from './transcripts.ts'

const SECTIONS = { speed, chart, regression, load, lane, start, growth, stream, transcripts, memory }
const unknown = asked.find((name) => !(name in SECTIONS))
if (unknown) throw new Error(`There is no section "${unknown}". Use: ${Object.keys(SECTIONS).join(', ')}.`)

console.log(`${availableParallelism()} cores of ${cpus()[0].model}, Node ${process.versions.node}`)
for (const name of asked.length ? asked : Object.keys(SECTIONS)) await SECTIONS[name]()
