import { ComponentType as Type } from 'discord-api-types/v10';
import { type Command, type CommandOption, isBranch } from './commands.js';
import { type Component, flatten, type Layout, mediaOf } from './components.js';
import { Refusal } from './refusal.js';
import type { World } from './world.js';

const EMOJI_IN_TEXT = /(?<!\\)<a?:\w+:(\d+)>/g;
const COMMAND_IN_TEXT = /(?<!\\)<\/([^<>:]+):(\d+)>/g;
const EMOJI_URL = /^https:\/\/cdn\.discordapp\.com\/emojis\/(\d+)\./;

/**
 * Checks that the emojis and commands that a message names exist. In text, Discord would take an unknown one without
 * a word, and show it broken.
 */
export function checkReferences(world: World, text: string, layout: Layout): void {
  const inText = [...text.matchAll(EMOJI_IN_TEXT)].map(([, id]) => id);
  const unknown = [...inText, ...flatten(layout).flatMap(emojiIdsOf)].find((id) => id && !world.state.emojis.has(id));
  if (unknown) throw new Refusal('unknown-emoji', `the application has no emoji ${unknown}`);
  for (const [mention, name = '', id] of text.matchAll(COMMAND_IN_TEXT)) {
    const registered = world.state.commands.find((registration) => registration.id === id);
    if (!registered || !fullNames(registered.command).includes(name)) world.flag(`${mention} names no command`);
  }
}

function emojiIdsOf(component: Component): (string | null | undefined)[] {
  if (component.type === Type.Button) return [component.emoji?.id];
  if (component.type === Type.StringSelect) return component.options.map(({ emoji }) => emoji?.id);
  return mediaOf(component).map(({ url }) => EMOJI_URL.exec(url)?.[1]);
}

function fullNames({ name, options = [] }: Command | CommandOption): string[] {
  if (!options.some(isBranch)) return [name];
  return options.flatMap(fullNames).map((inner) => `${name} ${inner}`);
}
