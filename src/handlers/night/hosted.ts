import { essential, final, type HostedGame } from '../../discord/hosted.js';
import { makeGameKey } from '../../play/game-key.js';
import { loadNight, type Night } from '../../play/night/night.js';
import { closeNightIn, holdNightIn, nightSchedule } from '../../play/night/schedule.js';
import type { NameTable } from '../../play/night/stages.js';
import { sharedLocale } from '../../play/server/language.js';
import type { Store } from '../../store/store.js';
import { nightScreen, tableName } from '../../views/night/night.js';
import { type Text, textOf } from '../../views/text/text.js';

function textFor(store: Store, { channelId, locale }: Night): Text {
  return textOf(sharedLocale(store, channelId, locale));
}

export const nameTable: NameTable = ({ store }, night, heat) => tableName(night, heat, textFor(store, night));

export const HOSTED_NIGHTS: HostedGame = {
  kind: 'night',
  countOpen: (store) => store.nights.open().length,
  setAside: (store, id) => store.nights.setAside(id),
  prune: (store, endedBeforeMs, limit) => store.nights.prune(endedBeforeMs, limit),
  forget({ store }, userId) {
    for (const id of store.nights.forget(userId)) store.messages.touch(makeGameKey('night', id));
  },
  schedule: nightSchedule(nameTable),
  channels: {
    hasOpen: (store, channelId) => store.nights.openIn(channelId) !== null,
    close: closeNightIn,
    hold: holdNightIn,
  },
  draw(store, id) {
    const night = loadNight(store, id);
    const screen = nightScreen(night, textFor(store, night));
    return night.ending ? final(screen) : essential(screen);
  },
};
