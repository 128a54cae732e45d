import type { APIAttachment } from 'discord-api-types/v10';
import { MOST_DECK_BYTES } from '../../decks/download.js';
import type { Handler } from '../../discord/hosted.js';
import { type Answer, type Interaction, later, replace, reply } from '../../discord/incoming/interaction.js';
import { OUR_DECK } from '../../games/onepath/deck.js';
import { addDeck, decksOnOffer, draftDeck, removeDeck, storedDeck } from '../../play/onepath/decks.js';
import { Refusal } from '../../play/refusal.js';
import type { DeckAction } from '../../views/actions.js';
import { plainName } from '../../views/format.js';
import { confirmation, notice } from '../../views/notice.js';
import { type DeckView, deckCardScreen, deckScreen, faultsScreen, trialNews } from '../../views/onepath/decks.js';
import { OUR_KEY } from '../../views/onepath/house-rules.js';
import { button } from '../../views/screen.js';
import { sendFile, sendPrint } from '../files.js';
import { asManager } from '../guards.js';

/** Refuses a deck that this player may not see here: another server's, a removed one, or a draft. */
function deckView(interaction: Interaction, key: string): DeckView {
  const { store } = interaction.context;
  const { scope } = interaction.user;
  const isManager = interaction.place.inServer && interaction.userHolds('ManageGuild');
  const around = { key, offered: decksOnOffer(store, scope), own: store.decks.offered(scope), isManager };
  if (key === OUR_KEY) return { ...around, deck: OUR_DECK, standing: 'ours' };
  const standing = store.decks.standing(scope, key);
  if (!standing || (standing === 'draft' && !isManager)) throw new Refusal('deck-gone');
  return { ...around, deck: storedDeck(store, key), standing };
}

export function showDecks(interaction: Interaction): Answer {
  const [first] = interaction.context.store.decks.offered(interaction.user.scope);
  return reply(deckScreen(deckView(interaction, first?.key ?? OUR_KEY), '', interaction.text));
}

export function previewDeck(interaction: Interaction, { url, filename, title, size }: APIAttachment): Answer {
  const { context, text } = interaction;
  if (!interaction.place.inServer) throw new Refusal('servers-only');
  if (!interaction.userHolds('ManageGuild')) throw new Refusal('deck-needs-manager');
  if (size > MOST_DECK_BYTES) {
    return reply(faultsScreen(filename, [text('deck-too-large', { kB: MOST_DECK_BYTES / 1000 })], text));
  }
  interaction.countOpening();
  // Discord spoils a file's name, and keeps the real one as its title only if it had accents or the like.
  const name = title ?? filename.replaceAll('_', ' ');
  return later(
    context.jobs.readUpload(url, name, text.language),
    (after, upload) => {
      if (!upload) throw new Refusal('deck-not-fetched');
      if (!upload.deck) return reply(faultsScreen(filename, upload.remarks, text));
      after.context.store.channels.record(after.place);
      const key = draftDeck(after.context, after.user.scope, upload.deck);
      return reply(deckScreen(deckView(after, key), trialNews(upload, text), text));
    },
    notice(text('deck-reading')),
  );
}

export const DECK_BUTTONS: Readonly<Record<DeckAction, Handler>> = {
  deck: (interaction, { detail }) =>
    replace(deckScreen(deckView(interaction, detail.replace(/^deck:/, '')), '', interaction.text)),
  'deck-card'(interaction, { detail }) {
    const [key = '', cardId = ''] = detail.split(':');
    return replace(deckCardScreen(deckView(interaction, key), cardId, interaction.text));
  },
  'deck-template'(interaction, { detail }) {
    const { context, text } = interaction;
    const { deck } = deckView(interaction, detail);
    const name = `${deck.name.match(/[a-z\d-]+/gi)?.join('_') ?? 'My_deck'}.xlsx`;
    const make = (): Promise<Uint8Array | null> => context.jobs.template({ deck, language: text.language });
    return sendFile(interaction, name, notice(text('deck-template-help')), make);
  },
  'deck-print'(interaction, { detail }) {
    const [key = ''] = detail.split(':');
    return sendPrint(interaction, 'deck-print', detail, deckView(interaction, key).deck);
  },
  'deck-add': asManager((interaction, { detail: key }) => {
    const { context, user, text } = interaction;
    addDeck(context, user.scope, { key, name: deckView(interaction, key).deck.name });
    return replace(deckScreen(deckView(interaction, key), text('deck-added'), text));
  }),
  'deck-remove': asManager((interaction, { detail }) => {
    const { text } = interaction;
    const question = text('deck-remove-question', { name: plainName(deckView(interaction, detail).deck.name) });
    const yes = button(text('deck-remove'), 'deck-remove-yes', { detail });
    return replace(confirmation(question, yes, text, button(text('deck-back'), 'deck', { detail })));
  }),
  'deck-remove-yes': asManager((interaction, { detail }) => {
    const { context, user, text } = interaction;
    const news = text('deck-removed', { name: plainName(deckView(interaction, detail).deck.name) });
    removeDeck(context, user.scope, detail);
    return replace(deckScreen(deckView(interaction, OUR_KEY), news, text));
  }),
};
