import { ButtonStyle, ComponentType as Type } from 'discord-api-types/v10';
import { type Button, flatten, isControl, type Layout, MAX_V2_CHARACTERS, type Select, textsOf } from './components.js';
import { demand, demandDistinct, Refusal } from './refusal.js';

const MAX_V2_COMPONENTS = 40;
const MAX_V2_BYTES = 10_170;
const MAX_LEGACY_ROWS = 5;
const UNICODE_EMOJI = new RegExp('^\\p{RGI_Emoji}$', 'v');

/** The rules that span several components, which a schema cannot express. */
export function checkLayout(layout: Layout, isV2: boolean): void {
  const all = flatten(layout);
  if (isV2) {
    const allText = textsOf(layout).join('');
    demand(all.length <= MAX_V2_COMPONENTS, `${all.length} components, over the limit of ${MAX_V2_COMPONENTS}`);
    demand(allText.length <= MAX_V2_CHARACTERS, `${allText.length} characters, over the limit of ${MAX_V2_CHARACTERS}`);
    if (new TextEncoder().encode(allText).length > MAX_V2_BYTES)
      throw new Refusal('too-many-bytes', 'too many bytes of text');
  } else {
    const rowsOnly = layout.every((component) => component.type === Type.ActionRow);
    demand(rowsOnly, 'only action rows are allowed without the Components V2 flag');
    demand(layout.length <= MAX_LEGACY_ROWS, `more than ${MAX_LEGACY_ROWS} rows`);
  }
  const customIds = all.flatMap((component) => ('custom_id' in component && component.custom_id) || []);
  demandDistinct(customIds, 'custom_id');
  demandDistinct(
    all.flatMap((component) => component.id || []),
    'component id',
  );
  for (const component of all) {
    if (component.type === Type.Button) checkButton(component);
    else if (isControl(component)) checkSelect(component);
    if (component.type === Type.ActionRow && component.components.length > 1) {
      const buttonsOnly = component.components.every((child) => child.type === Type.Button);
      demand(buttonsOnly, 'a select must be alone in its row');
    }
  }
}

function checkButton({ style, label, emoji, url, custom_id }: Button): void {
  demand(Boolean(label?.trim() || emoji), 'a button needs a label or an emoji');
  if (style === ButtonStyle.Link) demand(Boolean(url) && !custom_id, 'a link button takes a url and no custom_id');
  else demand(Boolean(custom_id) && !url, 'a button takes a custom_id and no url');
  checkEmoji(emoji);
}

function checkSelect(select: Select): void {
  const { min_values = 1, max_values = 1 } = select;
  demand(min_values <= max_values, 'min_values is above max_values');
  if (select.type !== Type.StringSelect) {
    const count = select.default_values?.length ?? 0;
    demand(count === 0 || (count >= min_values && count <= max_values), 'too few or too many default_values');
    return;
  }
  const { options } = select;
  demandDistinct(
    options.map(({ value }) => value),
    'option value',
  );
  demand(max_values <= options.length, 'max_values is above the number of options');
  demand(options.filter((option) => option.default).length <= max_values, 'more default options than max_values');
  for (const option of options) checkEmoji(option.emoji);
}

function checkEmoji(emoji: Button['emoji']): void {
  if (!emoji || emoji.id) return;
  demand(UNICODE_EMOJI.test(emoji.name) || UNICODE_EMOJI.test(`${emoji.name}\uFE0F`), `invalid emoji "${emoji.name}"`);
}
