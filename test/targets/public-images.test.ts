import { describe, expect, it } from 'vitest'
import { whyImageCannotShow } from '../../src/assets/public-images.ts'

describe.each(['slack', 'teams', 'email'] as const)('an image address for %s', (viewer) => {
  it.each([
    'https://example.com/a.png',
    'https://example.com/A.JPG?v=2#top',
    'https://example.com/photos/42',
    'https://example.com/svg/Flag.svg/120px-Flag.svg.png',
    'https://example.com/a.webp?fm=jpg',
    'https://example.com/a?auto=format&f=face',
    'https://placehold.co/600x400/png',
  ])('passes %s', (src) => expect(whyImageCannotShow(src, viewer)).toBeUndefined())

  it.each([
    ['https://example.com/logo.SVG?v=2', 'SVG'],
    ['https://example.com/avatars/svg?seed=ada', 'SVG'],
    ['https://img.shields.io/badge/build-passing-green', 'SVG'],
    ['https://example.com/a.webp#top', 'WEBP'],
    ['https://example.com/a.jpg?w=80&fm=webp', 'WEBP'],
    ['https://example.com/upload/w_80,f_avif/a.jpg', 'AVIF'],
    ['https://example.com/a.heic', 'HEIC'],
    ['data:image/png;base64,AAAA', 'data:'],
    ['/a.png', 'no web address'],
    ['https://localhost:3000/a.png', 'private'],
    ['https://2130706433/a.png', 'private'],
    ['https://[::1]/a.png', 'private'],
    ['https://192.168.1.4/a.png', 'private'],
    ['https://wiki/a.png', 'private'],
    ['https://nas.lan/a.png', 'private'],
    ['https://ada:pw@example.com/a.png', 'login'],
  ])('refuses %s', (src, reason) => expect(whyImageCannotShow(src, viewer)).toContain(reason))

  it('holds the address to its own length and scheme', () => {
    expect(Boolean(whyImageCannotShow(`https://example.com/${'é'.repeat(600)}.png`, viewer))).toBe(viewer === 'slack')
    expect(Boolean(whyImageCannotShow('http://example.com/a.png', viewer))).toBe(viewer === 'teams')
  })
})
