import { fileURLToPath } from 'node:url'
import { surface } from './messages.ts'

const FIXTURES = fileURLToPath(new URL('../fixtures/react', import.meta.url))

export const CHART_FLAGS = ['--catalog', `${FIXTURES}/charts.tsx`, '--css', `${FIXTURES}/charts.css`]
export const WRAPPER_FLAGS = ['--wrapper', `${FIXTURES}/providers.tsx`]

const data = [
  { month: 'Jan', sales: 310, costs: 120 },
  { month: 'Feb', sales: 545, costs: 260 },
  { month: 'Mar', sales: 220, costs: 180 },
]

/** A surface whose root is one view of the charts fixture. */
export const showing = (component, props = {}, ...others) =>
  surface([{ id: 'root', component, title: 'Sales', data, ...props }, ...others], undefined, {
    catalogId: 'test:charts',
  })
