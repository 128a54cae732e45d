import { expect, it } from 'vitest';
import { freeNamesake } from '../../src/names.js';
import { plainName } from '../../src/views/format.js';

it.each([
  ['markdown', '**Ana**_`x`', '\\*\\*Ana\\*\\*\\_\\`x\\`'],
  ['a mention', '<@1> @everyone', '\\<\\@1\\> \\@everyone'],
  ['a line break and a direction override', 'A\nna\u202e!', 'Ana!'],
  ['Hebrew', 'שרה', '\u2068שרה\u2069'],
  ['Persian, with its non-joiner', 'علی\u200cرضا', '\u2068علی\u200cرضا\u2069'],
  ['an unclosed isolate', '\u2067سارة', '\u2068سارة\u2069'],
  ['only blanks', '\u3164\u2800\u200d ', '?'],
  ['piled marks', `Z${'\u0301'.repeat(30)}oe`, 'Z\u0301\u0301\u0301oe'],
  ['a mark with no letter', '\u0301Ana', 'Ana'],
  ['the marks of a computer and a host', '🤖 Echo 👑', 'Echo'],
  ['joined emoji', '👩‍🌾 Lupe ❤️', '👩‍🌾 Lupe ❤️'],
  ['Thai', 'น้ำผึ้ง', 'น้ำผึ้ง'],
])('shows a name with %s, and leaves its line alone', (_, name, shown) => {
  expect(plainName(name)).toBe(shown);
});

it.each([
  ['Alex', ['Alexa'], 1],
  ['alex ', ['Alex'], 2],
  ['𝐀𝐥\u200d𝐞𝐱', ['Alex'], 2],
  ['Alex', ['Alex', 'Alex (2)'], 3],
  ['\u3164', ['\u2800'], 2],
])('numbers %s among %j as %i', (name, others, namesake) => {
  expect(
    freeNamesake(
      name,
      others.map((other) => ({ name: other, namesake: 1 })),
    ),
  ).toBe(namesake);
});
