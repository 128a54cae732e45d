import { ButtonStyle, ChannelType, ComponentType as Type } from 'discord-api-types/v10';
import { z } from 'zod';
import { demand, demandDistinct, Refusal } from './refusal.js';

const MAX_V2_CHARACTERS = 4000;

export const text = (max: number): z.ZodString => z.string().min(1).max(max);
const id = z.int32().min(0).optional();
const disabled = z.boolean().optional();
const description = text(1024).nullish();
const emoji = z.strictObject({ id: z.string().nullish(), name: text(32), animated: z.boolean().optional() });

// Discord fills in everything but the address, and ignores those fields when they are sent back.
const media = z.strictObject({
  url: text(2048).regex(/^(https?|attachment):\/\//),
  attachment_id: z.string().optional(),
  content_type: z.string().optional(),
  width: z.int().optional(),
  height: z.int().optional(),
});

const button = z.strictObject({
  type: z.literal(Type.Button),
  id,
  style: z.int().min(ButtonStyle.Primary).max(ButtonStyle.Danger),
  label: text(80).optional(),
  emoji: emoji.optional(),
  custom_id: text(100),
  disabled,
});

const option = z.strictObject({
  label: text(100),
  value: text(100),
  description: text(100).optional(),
  emoji: emoji.optional(),
  default: z.boolean().optional(),
});

const anySelect = z.strictObject({
  id,
  custom_id: text(100),
  placeholder: z.string().max(150).optional(),
  min_values: z.int().min(0).max(25).optional(),
  max_values: z.int().min(1).max(25).optional(),
  required: z.boolean().optional(),
  disabled,
});

const defaults = (type: 'user' | 'role' | 'channel'): z.ZodType<{ id: string; type: string }[]> =>
  z.array(z.strictObject({ id: z.string().regex(/^\d+$/), type: z.literal(type) })).max(25);

const selects = [
  anySelect.extend({ type: z.literal(Type.StringSelect), options: z.array(option).min(1).max(25) }),
  anySelect.extend({ type: z.literal(Type.UserSelect), default_values: defaults('user').optional() }),
  anySelect.extend({ type: z.literal(Type.RoleSelect), default_values: defaults('role').optional() }),
  anySelect.extend({
    type: z.literal(Type.ChannelSelect),
    channel_types: z.array(z.enum(ChannelType)).optional(),
    default_values: defaults('channel').optional(),
  }),
] as const;

const textDisplay = z.strictObject({ type: z.literal(Type.TextDisplay), id, content: text(MAX_V2_CHARACTERS) });
const thumbnail = z.strictObject({ type: z.literal(Type.Thumbnail), id, media, description });

const blocks = [
  textDisplay,
  z.strictObject({
    type: z.literal(Type.ActionRow),
    id,
    components: z
      .array(z.discriminatedUnion('type', [button, ...selects]))
      .min(1)
      .max(5),
  }),
  z.strictObject({
    type: z.literal(Type.Section),
    id,
    components: z.array(textDisplay).min(1).max(3),
    accessory: z.discriminatedUnion('type', [button, thumbnail]),
  }),
  z.strictObject({ type: z.literal(Type.MediaGallery), id, items: z.tuple([z.strictObject({ media, description })]) }),
  z.strictObject({ type: z.literal(Type.File), id, file: media }),
] as const;

const container = z.strictObject({
  type: z.literal(Type.Container),
  id,
  components: z.array(z.discriminatedUnion('type', blocks)).min(1),
  accent_color: z.int().min(0).max(0xffffff).nullish(),
});

export const layoutSchema = z.array(z.discriminatedUnion('type', [...blocks, container]));

export type Layout = z.infer<typeof layoutSchema>;
export type Media = z.infer<typeof media>;
export type Button = z.infer<typeof button>;
export type Select = z.infer<(typeof selects)[number]>;
export type Component = Layout[number] | Button | Select | z.infer<typeof thumbnail>;

/** Every component, nested ones included, in reading order. */
export function flatten(components: readonly Component[], found: Component[] = []): Component[] {
  for (const component of components) {
    found.push(component);
    if ('components' in component) flatten(component.components, found);
    if ('accessory' in component) found.push(component.accessory);
  }
  return found;
}

export function isControl(component: Component): component is Button | Select {
  return 'custom_id' in component;
}

export function mediaOf(component: Component): Media | undefined {
  if (component.type === Type.MediaGallery) return component.items[0].media;
  if (component.type === Type.Thumbnail) return component.media;
  return component.type === Type.File ? component.file : undefined;
}

export function textsOf(layout: Layout): string[] {
  return flatten(layout).flatMap((component) => (component.type === Type.TextDisplay ? component.content : []));
}

/** Numbers the components that came without an id, counting from 1 and skipping the ids in use. */
export function assignIds(layout: Layout): void {
  const all = flatten(layout);
  const taken = new Set(all.map((component) => component.id));
  let next = 1;
  for (const component of all) {
    if (component.id) continue;
    while (taken.has(next)) next += 1;
    component.id = next++;
  }
}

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
  const customIds = all.filter(isControl).map((control) => control.custom_id);
  const ids = all.flatMap((component) => component.id || []);
  demandDistinct(customIds, 'custom_id');
  demandDistinct(ids, 'component id');
  for (const component of all) {
    if (component.type === Type.Button) checkButton(component);
    else if (isControl(component)) checkSelect(component);
    if (component.type === Type.ActionRow && component.components.length > 1) {
      const buttonsOnly = component.components.every((child) => child.type === Type.Button);
      demand(buttonsOnly, 'a select must be alone in its row');
    }
  }
}

function checkButton({ label, emoji }: Button): void {
  demand(Boolean(label?.trim() || emoji), 'a button needs a label or an emoji');
  checkEmoji(emoji);
}

function checkSelect(select: Select): void {
  const { min_values = 1, max_values = 1 } = select;
  demand(min_values <= max_values, 'min_values is above max_values');
  demand(min_values > 0 || select.required === false, 'min_values can be 0 only if required is false');
  if (select.type !== Type.StringSelect) {
    const count = select.default_values?.length ?? max_values;
    demand(count >= Math.max(1, min_values) && count <= max_values, 'too few or too many default_values');
    return;
  }
  const { options } = select;
  const values = options.map(({ value }) => value);
  demandDistinct(values, 'option value');
  demand(max_values <= options.length, 'max_values is above the number of options');
  demand(options.filter((option) => option.default).length <= max_values, 'more default options than max_values');
  for (const option of options) checkEmoji(option.emoji);
}

function checkEmoji(emoji: Button['emoji']): void {
  if (!emoji || emoji.id) return;
  demand(UNICODE_EMOJI.test(emoji.name) || UNICODE_EMOJI.test(`${emoji.name}\uFE0F`), `invalid emoji "${emoji.name}"`);
}
