// Every code of an error or a warning. `npm run docs` writes docs/diagnostics.md from these tables.
// The product imports only the type, so that none of this text reaches a browser.

export interface Explanation {
  /** What HTTP answers with, when a request fails with this code. */
  status?: number
  meaning: string
  fix: string
}

/** The request fails, and nothing is drawn. */
export const ERRORS = {
  invalid_option: {
    status: 400,
    meaning: 'An option is unknown, or has a value that it cannot take.',
    fix: 'Correct the option that `path` names.',
  },
  invalid_body: {
    status: 400,
    meaning: 'The body of `/v1/diff` has the wrong shape.',
    fix: 'Send a JSON object with `before` and `after`.',
  },
  invalid_encoding: { status: 400, meaning: 'The input is not UTF-8 text.', fix: 'Send it whole, as UTF-8.' },
  no_a2ui: {
    status: 400,
    meaning: 'The input is empty, or holds no A2UI messages.',
    fix: 'Send what the agent produced. To draw a conversation that has no cards, set `transcript`.',
  },
  request_aborted: {
    status: 400,
    meaning: 'The caller hung up before the answer. You see this in the log.',
    fix: "Send it again, or lengthen the caller's timeout.",
  },
  unauthorized: {
    status: 401,
    meaning: 'The API key is missing or wrong, or a request from Slack or Teams could not be verified.',
    fix: "Send `Authorization: Bearer <key>`, or check the service's secret or app id.",
  },
  key_not_configured: {
    status: 401,
    meaning: 'The server has no API key, and may not serve this request without one.',
    fix: 'Set `A2UI_API_KEY`.',
  },
  origin_not_allowed: {
    status: 403,
    meaning: 'A page of another site called a server that has no API key.',
    fix: 'Set `A2UI_API_KEY`, and call from your own server.',
  },
  not_found: {
    status: 404,
    meaning: 'There is no such route, snapshot, card, catalog or component.',
    fix: 'Check the address. A snapshot may have expired.',
  },
  limit_exceeded: {
    status: 413,
    meaning: 'The request passes one of the [limits](limits.md).',
    fix: 'Send less, or raise the limit that the message names.',
  },
  nothing_to_draw: {
    status: 422,
    meaning: 'The messages leave no surface to draw.',
    fix: 'Send a surface with a `root` component, and check `surface` and `until`.',
  },
  draw_failed: {
    status: 422,
    meaning: 'The engine could not draw the picture or the PDF.',
    fix: 'Simplify what the message names. For a picture, try the other `engine`.',
  },
  internal_error: { status: 500, meaning: 'The server failed.', fix: "Read the cause in the server's log." },
  busy: { status: 503, meaning: "The server's queue is full.", fix: 'Try again shortly, or raise `--queue`.' },
  thread_failed: {
    status: 503,
    meaning: 'The thread that drew the request crashed or took too long.',
    fix: 'Check the custom views that the input uses.',
  },
  store_failed: {
    status: 503,
    meaning: 'A snapshot, an answer or a picture could not be stored or read.',
    fix: 'Check the store, and try again.',
  },
} satisfies Record<string, Required<Explanation>>

/** A reader's answer to a card is refused. */
export const ANSWER_ERRORS = {
  invalid_payload: {
    status: 400,
    meaning: 'The answer has no known shape, or a key of `values` names no input.',
    fix: 'Send `{token, values}`, or the payload of Slack or Teams as it came.',
  },
  no_action: {
    status: 400,
    meaning: 'Slack reported a link or a changed input, and not a pressed button.',
    fix: 'Acknowledge it, and do nothing.',
  },
  invalid_token: {
    status: 403,
    meaning: 'The token was changed, cut short, or sealed with another key.',
    fix: 'Send it as it was given. After a change of key, set `previousSigningKey`.',
  },
  expired_token: { status: 403, meaning: 'The token has expired.', fix: 'Render the card again, and send that.' },
  action_not_allowed: {
    status: 403,
    meaning: "The token's action is not on the allowlist.",
    fix: "Add it to the config's `actions`.",
  },
  no_signing_key: {
    status: 403,
    meaning: 'There is no key to read a token with. As a warning, a button was drawn without a token.',
    fix: 'Set `signingKey` or `A2UI_SIGNING_KEY`.',
  },
  check_failed: {
    status: 422,
    meaning: "What the reader entered fails the card's checks.",
    fix: 'Show the reader the messages in `diagnostics`.',
  },
  answer_not_taken: {
    status: 502,
    meaning: 'Your receiver failed or was too slow, so the answer is not recorded.',
    fix: "Read the cause in the server's log. The reader can answer again.",
  },
  no_receiver: {
    status: 503,
    meaning: 'Nothing takes answers.',
    fix: 'Set `onAnswer`, or `answerUrl` and its secret.',
  },
} satisfies Record<string, Required<Explanation>>

/** Warnings by default, and refusals in strict mode. Those with a status also refuse an input with nothing else in it. */
export const INPUT_PROBLEMS = {
  invalid_json: {
    status: 400,
    meaning: 'Some JSON is broken, and was read in part or not at all.',
    fix: 'Mend it at `line` and `column`.',
  },
  truncated_input: { status: 400, meaning: 'The input is cut off.', fix: 'Send the whole output of the agent.' },
  express_notation: {
    status: 400,
    meaning: 'A block is in A2UI Express, which is not read.',
    fix: "Send the messages that the agent's SDK compiles it to.",
  },
  stream_error: {
    status: 400,
    meaning: "The agent's stream reported an error, so its answer may be incomplete.",
    fix: 'Run the agent again.',
  },
  repaired_json: { meaning: 'Some JSON was broken, and was repaired.', fix: 'Mend it at `line` and `column`.' },
  invalid_message: {
    meaning: 'A message breaks the protocol. It was repaired or skipped.',
    fix: 'Correct what `path` points to.',
  },
  missing_surface: {
    meaning: 'A message is for a surface that was never created.',
    fix: 'Send `createSurface` first.',
  },
  duplicate_surface: {
    meaning: 'A surface is created twice.',
    fix: 'Update it instead, or send `deleteSurface` first.',
  },
  missing_root: {
    meaning: 'A surface has no component with the id `root`, so it is not drawn.',
    fix: 'Send that component.',
  },
  missing_child: {
    meaning: 'A child never arrived. A loading placeholder is drawn.',
    fix: 'Send the child, or remove the reference.',
  },
  cycle: {
    meaning: 'A component contains itself. The loop is cut.',
    fix: 'Remove it from the children of its descendant.',
  },
  unknown_catalog: {
    meaning: 'A catalog is not named or not registered. Components are looked up in the registered ones.',
    fix: 'Correct `catalogId`, or [register the catalog](catalogs.md).',
  },
  unknown_component: {
    meaning: 'No catalog has a view of this name. A [stand-in](stand-ins.md) is usually drawn.',
    fix: 'Correct the name, or add the component to a catalog.',
  },
  invalid_component: {
    meaning: 'A prop, an argument, an icon or bound data cannot be used. It is dropped, or gets its default.',
    fix: 'Correct what the message names.',
  },
  invalid_url: {
    meaning: 'An address is unsafe or malformed, and is left out.',
    fix: 'Give an absolute `https:` URL.',
  },
  unknown_function: {
    meaning: 'A function is not in the catalog, or may not be called there.',
    fix: 'Correct the call, or add the function to a catalog.',
  },
  function_failed: {
    meaning: 'A function threw an error. Its value is empty.',
    fix: 'Correct its arguments or its code.',
  },
  untrusted_action: {
    meaning: 'An action is not on the allowlist. Its control does nothing.',
    fix: "Correct its name, or add it to the config's `actions`.",
  },
  view_failed: {
    meaning: 'A custom view threw an error, and its box is lost. If a wrapper throws, the request fails.',
    fix: 'Mend the view or the wrapper.',
  },
  missing_provider: {
    meaning: "A React view reads a context that nothing provides. It shows the context's default.",
    fix: 'Add the provider to your [wrapper](react.md).',
  },
} satisfies Record<string, Explanation>

/** The result is given, even in strict mode. */
export const WARNINGS = {
  misspelt_path: {
    meaning: 'A binding finds no data, but a path of nearly the same spelling would.',
    fix: 'Use the path that the message suggests.',
  },
  empty_surface: { meaning: 'A surface shows nothing.', fix: 'Send the data that it binds, or `open` its Modal.' },
  unknown_id: { meaning: 'The option `open` names no component.', fix: "Give the id of a Modal or of a tab's child." },
  unused_context: {
    meaning: 'The option `context` is given, and no catalog has a wrapper to read it.',
    fix: 'Remove the option, or add a [wrapper](react.md).',
  },
  needs_browser: {
    meaning: 'A view needs a browser, so it shows less, or gets a stand-in.',
    fix: 'Give it its data as props, or hydrate the HTML.',
  },
  not_hydrated: {
    meaning: 'A surface stays static, or a part of the browser runtime could not be loaded.',
    fix: 'Give the page [a runtime with your catalogs](hydration.md), or check the network.',
  },
  not_typeset: {
    meaning: 'A formula, a diagram or a block of code could not be typeset as it was written.',
    fix: 'Correct or simplify what the message names.',
  },
  unsupported_css: {
    meaning: 'This format cannot draw a style, an element or a font. The rest is drawn.',
    fix: 'Change the view, or use another format.',
  },
  missing_glyph: { meaning: 'No font has a character, so a box is drawn.', fix: 'Add [a font](fonts.md) to a theme.' },
  image_unavailable: {
    meaning: 'An image is shown as a placeholder, or as its alt text.',
    fix: '[Allow its host](security.md#remote-images), or mend the cause that the message gives.',
  },
  content_cut: { meaning: "Content runs past a picture's left or right edge.", fix: 'Give a larger `width`.' },
  scale_lowered: {
    meaning: 'The picture would have too many pixels, so it is drawn at a lower scale.',
    fix: 'Draw less, or give a `height`.',
  },
  background_opaque: {
    meaning: "A JPEG cannot be transparent, so it has the theme's background.",
    fix: 'Ask for a PNG or a WebP.',
  },
  email_too_large: {
    meaning: 'The email is long enough for Gmail to clip it.',
    fix: 'Send less, or link to a [snapshot](snapshots.md).',
  },
  chat_loss: {
    meaning: 'Slack or Teams cannot show some content, or cannot take some input.',
    fix: 'Follow the message, which names what is lost.',
  },
  action_not_sealed: {
    meaning: 'An action could not be put in a token, so its button cannot be answered.',
    fix: 'Have it send one event, with a small context.',
  },
  data_model_not_sealed: {
    meaning: 'The data model does not fit in a token, so the answer comes without it.',
    fix: "Put what the agent needs in the action's context.",
  },
} satisfies Record<string, Omit<Explanation, 'status'>>

export type Code = keyof (typeof ERRORS & typeof ANSWER_ERRORS & typeof INPUT_PROBLEMS & typeof WARNINGS)
