import { Button } from '../../../catalog/basic/button.tsx'
import { Card } from '../../../catalog/basic/card.tsx'
import { CheckBox } from '../../../catalog/basic/check-box.tsx'
import { ChoicePicker } from '../../../catalog/basic/choice-picker.tsx'
import { DateTimeInput } from '../../../catalog/basic/date-time-input.tsx'
import { Divider } from '../../../catalog/basic/divider.tsx'
import { Image } from '../../../catalog/basic/image.tsx'
import { Column, Row } from '../../../catalog/basic/layout.tsx'
import { List } from '../../../catalog/basic/list.tsx'
import { Slider } from '../../../catalog/basic/slider.tsx'
import { Text } from '../../../catalog/basic/text.tsx'
import { TextField } from '../../../catalog/basic/text-field.tsx'
import type { Component } from '../../define/component.ts'

/** The basic catalog's views, but for the `WIDGETS`. */
export const coreViews: Component[] = [
  Button,
  Card,
  CheckBox,
  ChoicePicker,
  DateTimeInput,
  Divider,
  Image,
  Column,
  List,
  Row,
  Slider,
  Text,
  TextField,
]
