import { describe, expect, it } from 'vitest';
import { MAYBE_POSTED, UNSENT } from '../../src/discord/outgoing/delivery.js';
import { outcomeOf } from '../../src/discord/outgoing/outcome.js';

const PAYLOAD = { body: {}, files: [], kept: null, uploaded: null, complete: true };
const KEPT = { id: '5', filename: 'a.jpg' };
const POST = { kind: 'post' };
const EDIT = { kind: 'edit', token: null };
const TOKEN_EDIT = { kind: 'edit', token: { token: 't' } };
const THREAD = { kind: 'thread', name: 'Reef' };

const done = (body) => ({ kind: 'done', body });
const refusal = (code, why = '') => ({ kind: 'refused', status: 400, code, why });

function read(sent, reply, { remote = UNSENT, payload = {}, ...rest } = {}) {
  const exchange = {
    sent,
    reply,
    fingerprint: 'screen',
    overtaken: false,
    identified: true,
    mark: { marker: 1001, authorId: 'bot' },
  };
  return outcomeOf(remote, { ...exchange, payload: { ...PAYLOAD, ...payload }, nowMs: 0, ...rest });
}

describe('a refusal', () => {
  it.each([
    ['an expired token', TOKEN_EDIT, 50_027, {}, { kind: 'void-token', token: 't' }],
    ['a deleted message', EDIT, 10_008, {}, { kind: 'deleted-by-others' }],
    ['a deleted channel', POST, 10_003, {}, { kind: 'channel-gone' }],
    ['a hidden channel', POST, 50_001, {}, { kind: 'closed', closure: 'no-permission' }],
    ['an archived thread', EDIT, 50_083, {}, { kind: 'closed', closure: 'archived' }],
    ['a locked thread', TOKEN_EDIT, 160_005, {}, { kind: 'closed', closure: 'locked' }],
    ['an upload', EDIT, 50_013, { uploaded: 'a.jpg', files: [{ name: 'a.jpg' }] }, { kind: 'no-pictures' }],
    ['a thread that is there already', THREAD, 160_004, {}, { kind: 'thread', made: true }],
    ['a thread', THREAD, 50_013, {}, { kind: 'thread', made: false }],
  ])('of %s is a discovery', (_, sent, code, payload, discovery) => {
    expect(read(sent, refusal(code), { payload })).toMatchObject({ next: 'again', discovery });
  });

  it('of a kept picture is sent again', () => {
    expect(read(EDIT, refusal(50_035), { payload: { kept: KEPT } }).next).toBe('again');
  });

  it('for an unknown reason is not tried again', () => {
    expect(read(EDIT, refusal(200_000))).toEqual({ remote: UNSENT, next: 'block' });
  });

  it('teaches nothing if the channel has changed since', () => {
    expect(read(POST, refusal(50_001), { overtaken: true })).toEqual({ remote: UNSENT, next: 'retry' });
  });
});

describe('a screen that Discord takes', () => {
  it('is known to be shown, with the id of its picture', () => {
    const copy = { id: '9', components: [{ components: [{}, { items: [{ media: { attachment_id: '5' } }] }] }] };
    expect(read(POST, done(copy), { payload: { uploaded: 'a.jpg' }, identified: false })).toEqual({
      remote: { ...UNSENT, shown: 'screen', attached: KEPT },
      next: 'rest',
      discovery: { kind: 'posted', discordId: '9' },
    });
  });

  it('is sent again if its picture was late', () => {
    expect(read(EDIT, done({}), { payload: { complete: false } })).toMatchObject({ next: 'retry' });
  });

  it('is not known to be shown after a repeated post, which Discord may answer with the first', () => {
    const { remote } = read(POST, { kind: 'unknown' });
    expect(read(POST, done({ id: '9' }), { remote })).toMatchObject({ remote: { shown: null }, next: 'again' });
  });
});

describe('a search for a lost post', () => {
  const copy = (authorId) => done([{ id: '9', author: { id: authorId }, components: [{ id: 1001 }] }]);

  it('finds the bot’s own message, and no other with its marker', () => {
    const find = (authorId) => read({ kind: 'find' }, copy(authorId), { remote: MAYBE_POSTED }).discovery;
    expect([find('bot'), find('other')]).toEqual([{ kind: 'posted', discordId: '9' }, undefined]);
  });

  it('is repeated while the post may still be on its way', () => {
    const { remote } = read(POST, { kind: 'unknown', timedOut: true });
    const next = (nowMs) => read({ kind: 'find' }, done([]), { remote, nowMs }).next;
    expect([next(29_000), next(31_000)]).toEqual(['retry', 'again']);
  });
});
