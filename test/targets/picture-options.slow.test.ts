import { describe } from 'vitest'
import { testEngine } from '../support/every-engine.ts'

describe('with takumi', () => testEngine('takumi'))
