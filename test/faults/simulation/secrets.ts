import { OUR_DECK } from '../../../src/games/onepath/deck.js';
import { LANGUAGES, textOf as wordsIn } from '../../../src/text.js';
import { nameOfCard } from '../../../src/views/card-names.js';
import { cardEmojiName } from '../../../src/views/emojis.js';
import { briefName } from '../../support/tables.js';

const TEXTS = LANGUAGES.map((language) => wordsIn(language));
const wordsFor = (card) =>
  TEXTS.flatMap((text) => [nameOfCard(card, text), ...(card.effect ? [text(`dirge-title-${card.effect}`)] : [])]);
/** A house rule that names a Dirge, wherever that is. */
const RULES = TEXTS.map((text) => text('house-rule-reverseSkips-rule'));

/** Every way to name a card, with the cards that it may mean. */
const CARDS_BY_NAME = new Map();
for (const card of OUR_DECK.cards) {
  const { id } = card;
  for (const name of [id, ...briefName(card), cardEmojiName(card), ...wordsFor(card)]) {
    CARDS_BY_NAME.set(name, [...(CARDS_BY_NAME.get(name) ?? []), id]);
  }
}
const NAMES = [...CARDS_BY_NAME.keys()].sort((a, b) => b.length - a.length);
const ANY_NAME = new RegExp(NAMES.map((name) => name.replace(/[^\p{L}\d \u00a0]/gu, '.')).join('|'), 'g');
/** These also name a rule or a god, wherever the card is. */
const tellsNothing = (name) => name === 'Abaddon';

/** Knows which cards each person has had a right to see, and reads every message for any other. */
export class Secrets {
  /** For each round of each table, the cards shown to all, and those shown to each user. */
  #rounds = new Map();

  constructor(sim) {
    this.sim = sim;
  }

  learn({ id, state: { play, players } }) {
    if (!play) return;
    const { round, roundNumber } = play.game;
    const key = `${id} ${roundNumber}`;
    const seen = this.#rounds.get(key) ?? { all: new Set(), own: new Map() };
    this.#rounds.set(key, seen);
    const show = (seat, cards) => {
      const { userId, presence } = players[seat];
      if (presence !== 'here' && presence !== 'away') return;
      seen.own.set(userId, new Set([...(seen.own.get(userId) ?? []), ...cards]));
    };
    for (const card of round.discardPile) seen.all.add(card);
    if (round.phase.kind === 'over') for (const card of round.hands.flat()) seen.all.add(card);
    for (const [seat, hand] of round.hands.entries()) show(seat, hand);
    for (const { event } of play.log) {
      // The log may have lost the play of a card that was taken back from the discards in the same commit.
      if (event.kind === 'played' || event.kind === 'took') seen.all.add(event.card);
    }
  }

  /** Reads the words, emojis, buttons, pictures and file names. Each part may be late, and so of an earlier round. */
  check({ id, ownerId, content, components, attachments }, gameKey) {
    const files = attachments.map(({ filename, data }) => filename + Buffer.from(data).toString());
    const rounds = [...this.#rounds].flatMap(([key, seen]) =>
      !gameKey || `table:${key}`.startsWith(`${gameKey} `) ? seen : [],
    );
    // A thumbnail gives only an emoji's id.
    const shown = (content + JSON.stringify(components)).replace(
      /\d{20}/g,
      (emojiId) => this.sim.discord.state.emojis.get(emojiId)?.name ?? emojiId,
    );
    for (const part of [RULES.reduce((rest, rule) => rest.replaceAll(rule, ''), shown), ...files]) {
      const names = [...new Set(part.match(ANY_NAME))].filter((name) => !tellsNothing(name));
      const covers = ({ all, own }) =>
        names.every((name) => CARDS_BY_NAME.get(name).some((card) => all.has(card) || own.get(ownerId)?.has(card)));
      if (names.length === 0 || rounds.some(covers)) continue;
      this.sim.fail(`Message ${id} shows ${ownerId ?? 'everyone'} a hidden card, among ${names.join(', ')}`);
    }
  }
}
