import { testFonts } from '../support/fonts.ts'

testFonts('takumi')
