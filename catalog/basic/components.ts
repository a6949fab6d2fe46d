import type { Component } from '../../src/view/index.ts'
import { Button } from './button.tsx'
import { Card } from './card.tsx'
import { CheckBox } from './check-box.tsx'
import { ChoicePicker } from './choice-picker.tsx'
import { DateTimeInput } from './date-time-input.tsx'
import { Divider } from './divider.tsx'
import { Icon } from './icon.tsx'
import { Image } from './image.tsx'
import { Column, Row } from './layout.tsx'
import { List } from './list.tsx'
import { AudioPlayer, Video } from './media.tsx'
import { Modal } from './modal.tsx'
import { Slider } from './slider.tsx'
import { Tabs } from './tabs.tsx'
import { Text } from './text.tsx'
import { TextField } from './text-field.tsx'

/** The views of the basic catalog, to pass to `extendComponent`. */
export const basicComponents = {
  Text,
  Image,
  Icon,
  Video,
  AudioPlayer,
  Row,
  Column,
  List,
  Card,
  Tabs,
  Modal,
  Divider,
  Button,
  TextField,
  CheckBox,
  ChoicePicker,
  Slider,
  DateTimeInput,
}

export const basicViews: Component[] = Object.values(basicComponents)
