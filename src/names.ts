/** What shows as nothing or changes the text around it, but for the joiners that emoji and Persian need. */
const UNSEEN = /(?!\u200c|\u200d|\ufe0f)[\p{Cc}\p{Cf}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}\u2800]/gu;
/** The marks of a computer, a host, a winner and a champion, and the medals that could pass for the last. */
const RESERVED = /[🤖👑🏆🏅🎖🥇]/gu;
/** No script needs more on one letter, and a taller pile covers the lines around it. */
const PILED_MARKS = /(\p{M}{3})\p{M}+/gu;
/** These would join the character before the name. */
const LOOSE_START = /^[\p{M}\p{Cf}\s]+/u;
const MAX_LENGTH = 32;
/** Most names need no cleaning, and each is drawn many times a move. */
const PLAIN = /^(?!.{33})[!-~]+( [!-~]+)*$/;

/** All of a name that can be read, on one line. */
export function readableName(name: string): string {
  if (PLAIN.test(name)) return name;
  const seen = name.replace(UNSEEN, '').replace(RESERVED, '').replace(PILED_MARKS, '$1').replace(LOOSE_START, '');
  return Array.from(seen.replace(/\s+/g, ' ')).slice(0, MAX_LENGTH).join('').trim() || '?';
}

export interface Named {
  readonly name: string;
  /** From 2, tells them apart from others of the same name. */
  readonly namesake: number;
}

export function namesakeMark(namesake: number): string {
  return namesake > 1 ? ` (${namesake})` : '';
}

function asRead({ name, namesake }: Named): string {
  const label = readableName(name) + namesakeMark(namesake);
  return label
    .normalize('NFKC')
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .toLowerCase();
}

/** The lowest number with which a name reads like none of the others. */
export function freeNamesake(name: string, others: readonly Named[]): number {
  const taken = others.map(asRead);
  let namesake = 1;
  while (taken.includes(asRead({ name, namesake }))) namesake += 1;
  return namesake;
}
