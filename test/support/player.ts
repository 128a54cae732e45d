import { textsOf } from '../../src/playground/stand-in/components.js';
import { controlsOf } from '../../src/playground/stand-in/interactions.js';

export const textOf = (message) => textsOf(message.components).join('\n');
export const labelsOf = (message) => controlsOf(message).flatMap(({ label }) => label ?? []);
export const movesOf = (message) => controlsOf(message).filter(({ custom_id }) => custom_id.startsWith('move:'));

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
      (message) => message.ownerId && controlsOf(message).some(({ custom_id }) => custom_id.startsWith('resume:')),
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

  /** Presses a button, or picks from a menu. */
  async use(control, message = this.hand, value = control.options?.[0].value) {
    // A person reads a changed screen before they tap again.
    const guardMs = this.club.bot.guards.leftMs(message.id);
    if (guardMs > 0 && Number.isFinite(guardMs)) await this.club.wait(guardMs);
    return this.useAtOnce(control, message, value);
  }

  /** The second half of a double tap. */
  useAtOnce(control, message = this.hand, value = control.options?.[0].value) {
    const { discord } = this.club;
    const { user } = this;
    const id = control.custom_id;
    return this.#answerTo(control.options ? discord.pick(user, message, id, value) : discord.press(user, message, id));
  }

  async #answerTo(interaction) {
    const { discord } = this.club;
    await this.club.settle();
    const id = interaction.originalId;
    return discord.current({ id, channelId: this.channel.id });
  }
}
