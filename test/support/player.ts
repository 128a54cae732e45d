import { ComponentType } from 'discord-api-types/v10';
import { textsOf } from '../../src/playground/stand-in/components.js';
import { controlsOf } from '../../src/playground/stand-in/interactions.js';

export const textOf = (message) =>
  [message.content, ...textsOf(message.components)].filter(Boolean).join('\n').replaceAll('\u00a0', ' ');
export const labelsOf = (message) => controlsOf(message).flatMap(({ label }) => label ?? []);
export const menusOf = (message) => controlsOf(message).filter(({ type }) => type !== ComponentType.Button);
export const movesOf = (message) => controlsOf(message).filter(({ custom_id }) => custom_id?.startsWith('move:'));

/** What a message's attachment holds: a record, or the description that stands for a picture. */
export const fileOf = (message) => JSON.parse(Buffer.from(message.attachments[0].data).toString());

/** A person at Discord, who knows only what their screen shows. */
export class Player {
  constructor(club, user, channel) {
    Object.assign(this, { club, user, channel, id: user.id });
  }

  /** The same person in another channel. */
  in(channel) {
    return new Player(this.club, this.user, channel);
  }

  /** The threads under this channel that they have been brought into, oldest first. */
  get threads() {
    return this.club.discord.threadsOf(this.channel).filter(({ thread }) => thread.memberIds.includes(this.id));
  }

  /** The same person in the last thread that they were brought into. */
  inThread() {
    const thread = this.threads.at(-1);
    if (!thread) throw new Error(`${this.user.name} is in no thread.`);
    return this.in(this.club.discord.channel(thread.id));
  }

  /** The notifications that they have had, from any channel. */
  get pings() {
    return this.club.discord.pings.filter(({ target }) => target === this.id);
  }

  /** Sets what they may do beyond what every member may, such as 'ManageGuild'. */
  holds(...permissions) {
    this.club.discord.setPermissions(this.user, permissions);
    return this;
  }

  /** Writes a line of chat. */
  say(content) {
    return this.club.discord.say(this.user, this.channel, content);
  }

  get messages() {
    return this.club.discord.messages(this.user, this.channel);
  }

  /** The lowest message whose text matches. */
  sees(pattern) {
    return this.messages.findLast((message) => new RegExp(pattern).test(textOf(message)));
  }

  /** The lowest message with a button whose label starts like this. */
  with(label) {
    return this.messages.findLast((message) => labelsOf(message).some((other) => other.startsWith(label)));
  }

  get hand() {
    return this.messages.findLast(
      (message) => message.ownerId && controlsOf(message).some(({ custom_id }) => /^(resume|more):/.test(custom_id)),
    );
  }

  get moves() {
    return this.hand ? movesOf(this.hand) : [];
  }

  /** Runs a command, and returns its answer. */
  run(line) {
    return this.#answerTo(this.club.discord.command(this.user, this.channel, line));
  }

  /** Taps a button by its label, on the lowest message that has it or on a copy of an old one. */
  tap(label, message = this.with(label)) {
    const buttons = message ? controlsOf(message) : [];
    const button =
      buttons.find((other) => other.label === label) ?? buttons.find((other) => other.label?.startsWith(label));
    if (!button) throw new Error(`No ${label} button:\n${this.messages.map(textOf).join('\n---\n')}`);
    return this.use(button, message);
  }

  /**
   * Picks from the menu whose placeholder or id starts like this, on the lowest message that has it. A choice is an
   * option's value or the start of its label, or else a player or a channel.
   */
  pick(name, ...choices) {
    const menuOf = (message) =>
      menusOf(message).find(
        ({ placeholder, custom_id }) => placeholder?.startsWith(name) || custom_id.startsWith(name),
      );
    const message = this.messages.findLast(menuOf);
    if (!message) throw new Error(`No ${name} menu:\n${this.messages.map(textOf).join('\n---\n')}`);
    const menu = menuOf(message);
    const valueFor = (choice) =>
      (menu.options.find(({ value }) => value === choice) ?? menu.options.find(({ label }) => label.startsWith(choice)))
        ?.value;
    return this.use(
      menu,
      message,
      choices.map((choice) => choice.id ?? valueFor(choice)),
    );
  }

  /** Presses a button, or picks a value or a list of them from a menu. */
  async use(control, message = this.hand, value = control.options?.[0].value) {
    // A person reads a changed screen before they tap again.
    const guardMs = this.club.bot.guards.leftMs(message.id, this.id);
    if (guardMs > 0 && Number.isFinite(guardMs)) await this.club.wait(guardMs);
    return this.useAtOnce(control, message, value);
  }

  /** The second half of a double tap. */
  useAtOnce(control, message = this.hand, value = control.options?.[0].value) {
    const { discord } = this.club;
    const { user } = this;
    const id = control.custom_id;
    return this.#answerTo(
      control.type === ComponentType.Button
        ? discord.press(user, message, id)
        : discord.pick(user, message, id, ...[value].flat()),
    );
  }

  async #answerTo(interaction) {
    const { discord } = this.club;
    await this.club.settle();
    const id = interaction.originalId;
    return discord.current({ id, channelId: interaction.channelId });
  }
}
