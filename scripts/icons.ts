import { readPackageFile, readPackageJson, write } from './files.ts'

/** Names whose Material Symbols file is called something else. */
const RENAMED: Record<string, string> = {
  camera: 'photo_camera',
  favorite: 'favorite-fill',
  favorite_off: 'favorite',
  favorite_border: 'favorite',
  payment: 'credit_card',
  phone: 'call',
  photo: 'image',
  play: 'play_arrow-fill',
  play_arrow: 'play_arrow-fill',
  pause: 'pause-fill',
  stop: 'stop-fill',
  fast_forward: 'fast_forward-fill',
  rewind: 'fast_rewind-fill',
  skip_next: 'skip_next-fill',
  skip_previous: 'skip_previous-fill',
  star: 'star-fill',
  star_off: 'star',
  star_border: 'star',
  bookmark_border: 'bookmark',
  email: 'mail',
  place: 'location_on',
  done: 'check',
  user: 'person',
  people: 'group',
  pencil: 'edit',
  access_time: 'schedule',
  expand_more: 'keyboard_arrow_down',
  expand_less: 'keyboard_arrow_up',
}

/** Beyond the basic catalog's own. Each one adds to the client runtime, so this is a selection. */
const COMMON = `account_balance account_balance_wallet air alarm analytics arrow_downward arrow_upward attach_money
  bar_chart bolt bookmark build calendar_month cancel chat check_circle chevron_left chevron_right circle cloud code
  comment content_copy credit_card dashboard description directions_bike directions_car directions_run directions_walk
  filter_list fitness_center flag flight flight_land flight_takeoff group history hotel image inventory_2 label language
  lightbulb link list local_cafe local_fire_department local_shipping logout map mic movie music_note open_in_new
  package_2 payments pending person_add priority_high public receipt_long remove restaurant save schedule school
  sell shield shopping_bag store sunny sync task_alt thermostat thumb_down thumb_up timer train trending_down
  trending_flat trending_up verified videocam water_drop wifi work`.split(/\s+/)

interface BasicCatalog {
  components: { Icon: { properties: { name: { oneOf: [{ enum: string[] }] } } } }
}

export function buildIcons(): void {
  const catalog = readPackageJson<BasicCatalog>('@a2ui/web_core/src/v1_0/schemas/catalogs/basic/catalog.json')
  const official = catalog.components.Icon.properties.name.oneOf[0].enum.map((name) =>
    name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`),
  )
  const paths = [...official, ...COMMON, ...Object.keys(RENAMED)].sort().map((name) => {
    const svg = readPackageFile(`@material-symbols/svg-400/outlined/${RENAMED[name] ?? name}.svg`).toString()
    return [name.replaceAll('_', ''), / d="([^"]+)"/.exec(svg)?.[1]]
  })
  write('generated/icons.json', JSON.stringify(Object.fromEntries(paths)))
}
