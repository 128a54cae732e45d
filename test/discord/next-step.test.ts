import { expect, test } from 'vitest';
import { nextStep } from '../../src/discord/outgoing/next-step.js';

/** A public message that is posted, and behind. */
const BEHIND = {
  drawing: { screen: {} },
  shown: false,
  remote: { nonceHoldsUntilMs: null, mayLandUntilMs: 0 },
  token: null,
  awaitsAnswer: false,
  awaitsEarlier: false,
  awaitsSuccessor: false,
  closure: null,
  nowMs: 100,
};
const UNPOSTED = { discordId: null };
const THREAD = { drawing: { screen: {}, thread: { name: 'Reef' } } };
const lostPost = (nonceHoldsUntilMs) => ({ remote: { nonceHoldsUntilMs, mayLandUntilMs: 0 } });
const edit = (token) => ({ kind: 'edit', token });

test.each([
  ['that shows its screen', {}, { shown: true }, 'rest'],
  ['with no token', {}, {}, edit(null)],
  ['in a chat, with no token', {}, { inChat: true }, 'rest'],
  ['in a chat, and never posted', UNPOSTED, { inChat: true }, 'rest'],
  ['in a chat, replaced and with no token', { retired: true }, { inChat: true }, 'drop'],
  ['in a chat, with a token', {}, { inChat: true, token: 't' }, edit('t')],
  ['with a token', {}, { token: 't' }, edit('t')],
  ['whose only token is unanswered', {}, { awaitsAnswer: true }, 'wait'],
  ['that is private, with no token', { private: true }, {}, 'drop'],
  ['that should not exist', {}, { drawing: null }, { kind: 'delete', token: null }],
  [
    'that a late post could bring back',
    {},
    { drawing: null, remote: { mayLandUntilMs: 130 } },
    { kind: 'later', waitMs: 30 },
  ],
  ['that has been replaced', { retired: true }, { shown: true }, { kind: 'delete', token: null }],
  ['whose successor is not there yet', { retired: true }, { shown: true, awaitsSuccessor: true }, 'wait'],
  ['that is behind, until its successor is there', { retired: true }, { awaitsSuccessor: true }, edit(null)],
  [
    'that is private, and being replaced',
    { retired: true, private: true },
    { awaitsSuccessor: true, token: 't' },
    'wait',
  ],
  ['that is new', UNPOSTED, {}, 'post'],
  ['that is new, behind another', UNPOSTED, { awaitsEarlier: true }, 'wait'],
  ['that is new and private', { ...UNPOSTED, private: true }, {}, 'drop'],
  ['that was never wanted', UNPOSTED, { drawing: null }, 'drop'],
  ['whose answer was lost', UNPOSTED, { token: 't', ...lostPost(0) }, edit('t')],
  ['whose post was lost just now', UNPOSTED, lostPost(200), 'post'],
  ['whose post was lost long ago', UNPOSTED, lostPost(50), 'find'],
  ['whose lost post is no longer wanted', UNPOSTED, { drawing: null, ...lostPost(200) }, 'find'],
  ['that wants a thread', {}, THREAD, { kind: 'thread', name: 'Reef' }],
  ['that wants a thread, and is new', UNPOSTED, THREAD, 'post'],
  ['that wants a thread where the bot is refused', {}, { ...THREAD, closure: 'no-permission' }, 'give-up-thread'],
  ['where the bot is refused', {}, { closure: 'no-permission' }, 'block'],
  ['with a token, where the bot is refused', {}, { closure: 'no-permission', token: 't' }, edit('t')],
  ['with a token, in a locked thread', {}, { closure: 'locked', token: 't' }, 'block'],
  ['in an archived thread', {}, { closure: 'archived' }, 'post-anew'],
  ['that pings, in an archived thread', {}, { closure: 'archived', drawing: { screen: { ping: ['1'] } } }, 'block'],
  ['that is private, in an archived thread', { private: true }, { closure: 'archived', token: 't' }, 'block'],
])('the next step for a message %s', (_, message, situation, step) => {
  const whole = { ...BEHIND, ...situation, message: { private: false, retired: false, discordId: '9', ...message } };
  expect(nextStep(whole)).toEqual(typeof step === 'string' ? { kind: step } : step);
});
