// What each writer may touch. One that uses another writer needs what that does.

import type { LinkNeeds } from '../actions/links.ts'
import type { StyledDocument } from '../document/index.ts'
import type { DocumentNeeds } from '../document/sheets.ts'
import type { Role } from '../input/conversation.ts'
import type { BatchNeeds, Needs } from '../settings/needs.ts'
import type { Bytes } from '../shared/bytes.ts'
import type { Surfaces } from '../surface/surface.ts'
import type { TurnPart } from '../transcript/parts.ts'
import type { Card } from '../view/card.ts'
import type { Scene } from './picture/engine.ts'

export interface DrawnTurn {
  role: Role
  text: string
  cards: Card[]
  parts: TurnPart[]
}

export interface ImageMemory {
  /** The data URI of each image that a picture has drawn, by its address. */
  images: Map<string, string>
  /** Each remote image's file, by its address, so that drawing again fetches nothing and shows the same. */
  downloads: Map<string, Promise<Bytes>>
}

export type MarkupNeeds = Needs<
  'theme' | 'regional' | 'budget' | 'diagnostics' | 'strict',
  'width' | 'height' | 'open' | 'background' | 'context',
  'catalogs' | 'limits' | 'imageHosts'
>

export type TextNeeds = MarkupNeeds & DocumentNeeds & { turns?: DrawnTurn[] }

export type ControlNeeds = TextNeeds & Needs<never, never, 'actions'>

export type JsonNeeds = TextNeeds &
  Needs<
    never,
    'locale' | 'timeZone' | 'unknown' | 'theme',
    'actions' | 'standIns' | 'assetsUrl' | 'themes' | 'messages'
  > & {
    surfaces: Surfaces
  }

export type PageNeeds = JsonNeeds &
  LinkNeeds &
  Needs<never, 'fit' | 'hydrate', 'platform' | 'inlineFonts' | 'clientUrl' | 'ownRuntime'>

export type PictureNeeds = MarkupNeeds &
  DocumentNeeds &
  ImageMemory &
  Needs<'lap', 'scale' | 'fit' | 'engine', 'engine' | 'platform'> & {
    /** Draws the views that measure themselves again, for surfaces of another width. */
    refit?(width: number): Promise<void>
    /** Sees a picture's scene before an engine does. It may throw, and then nothing is drawn. */
    onScene?(scene: Scene, document: StyledDocument): void
  }

export type PdfNeeds = PictureNeeds & TextNeeds & LinkNeeds & Needs<never, 'paper' | 'orientation' | 'subject'>

export type EmailNeeds = PictureNeeds &
  TextNeeds &
  LinkNeeds &
  Needs<never, 'locale' | 'subject' | 'preheader' | 'from' | 'to'>

export type ChatNeeds = PictureNeeds &
  TextNeeds &
  LinkNeeds &
  Needs<never, 'locale' | 'expiresIn' | 'teamsWebhook', 'storePicture'>

/** A team's views are measured by a picture's layout. */
export type ViewNeeds = PictureNeeds & BatchNeeds & { surfaces: Surfaces }
