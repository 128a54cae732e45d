import { describe, expect, it } from 'vitest';
import { MAYBE_POSTED, NOTHING_KNOWN } from '../../src/discord/outgoing/delivery.js';
import { readReply } from '../../src/discord/outgoing/read-reply.js';

const PAYLOAD = { body: {}, files: [], kept: null, uploaded: null, complete: true, fingerprint: 'screen' };
const KEPT = { id: '5', filename: 'a.jpg' };
const POST = { kind: 'post' };
const EDIT = { kind: 'edit', token: null };
const TOKEN_EDIT = { kind: 'edit', token: 't' };
const THREAD = { kind: 'thread', name: 'Reef' };

const done = (body) => ({ kind: 'done', body });
const refusal = (code, why = '') => ({ kind: 'refused', status: 400, code, why });

function read(sent, result, { known = NOTHING_KNOWN, payload = {}, ...rest } = {}) {
  const exchange = { sent, result, overtaken: false, identified: true, mark: { marker: 1001, authorId: 'bot' } };
  return readReply(known, { ...exchange, payload: { ...PAYLOAD, ...payload }, nowMs: 0, ...rest });
}

describe('a refusal', () => {
  it.each([
    ['an expired token', TOKEN_EDIT, 50_027, {}, { kind: 'void-token', token: 't' }],
    ['a deleted message', EDIT, 10_008, {}, { kind: 'deleted-by-others' }],
    ['a deleted channel', POST, 10_003, {}, { kind: 'channel-gone' }],
    ['a hidden channel', POST, 50_001, {}, { kind: 'closed', closure: 'no-permission' }],
    ['an archived thread', EDIT, 50_083, {}, { kind: 'closed', closure: 'archived' }],
    ['a locked thread', TOKEN_EDIT, 160_005, {}, { kind: 'closed', closure: 'locked' }],
    ['an upload', EDIT, 50_013, { uploaded: 'a.jpg' }, { kind: 'no-pictures' }],
    ['a kept picture', EDIT, 50_035, { kept: KEPT }, { kind: 'picture-not-kept' }],
    ['a thread that is there already', THREAD, 160_004, {}, { kind: 'thread', made: true }],
    ['a thread', THREAD, 50_013, {}, { kind: 'thread', made: false }],
  ])('of %s is news', (_, sent, code, payload, news) => {
    expect(read(sent, refusal(code), { payload })).toMatchObject({ next: 'again', news });
  });

  it('for an unknown reason is not tried again', () => {
    expect(read(EDIT, refusal(200_000))).toEqual({ known: NOTHING_KNOWN, next: 'block' });
  });

  it('teaches nothing if the channel has changed since', () => {
    expect(read(POST, refusal(50_001), { overtaken: true })).toEqual({ known: NOTHING_KNOWN, next: 'retry' });
  });
});

describe('a screen that Discord takes', () => {
  it('is known to be shown, with the id of its picture', () => {
    const copy = { id: '9', components: [{ components: [{}, { items: [{ media: { attachment_id: '5' } }] }] }] };
    expect(read(POST, done(copy), { payload: { uploaded: 'a.jpg' }, identified: false })).toEqual({
      known: { ...NOTHING_KNOWN, shown: 'screen', attached: KEPT },
      next: 'rest',
      news: { kind: 'posted', discordId: '9' },
    });
  });

  it('is sent again if its picture was late', () => {
    expect(read(EDIT, done({}), { payload: { complete: false } })).toMatchObject({ next: 'retry' });
  });

  it('is not known to be shown after a repeated post, which Discord may answer with the first', () => {
    const { known } = read(POST, { kind: 'unknown' });
    expect(read(POST, done({ id: '9' }), { known })).toMatchObject({ known: { shown: null }, next: 'again' });
  });
});

describe('a search for a lost post', () => {
  const copy = (authorId) => done([{ id: '9', author: { id: authorId }, components: [{ id: 1001 }] }]);

  it('finds the bot’s own message, and no other with its marker', () => {
    const find = (authorId) => read({ kind: 'find' }, copy(authorId), { known: MAYBE_POSTED }).news;
    expect([find('bot'), find('other')]).toEqual([{ kind: 'posted', discordId: '9' }, undefined]);
  });

  it('is repeated while the post may still be on its way', () => {
    const { known } = read(POST, { kind: 'timed-out' });
    const next = (nowMs) => read({ kind: 'find' }, done([]), { known, nowMs }).next;
    expect([next(29_000), next(31_000)]).toEqual(['retry', 'again']);
  });
});
