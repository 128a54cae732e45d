import { z } from 'zod';

/** A record played through, or which move or field is wrong and why. */
export type Replayed<Replay> = ({ readonly ok: true } & Replay) | Faulty;
type Faulty = { readonly ok: false; readonly error: string };

export function faulty(error: string): Faulty {
  return { ok: false, error };
}

const LONGEST_QUOTE = 40;

/** Text from a record, without the characters that a terminal would obey or hide. */
export function printable(text: string): string {
  return text.replace(/\p{C}/gu, '?');
}

/** A value from a record as a message shows it: short, and on one line. */
export function quoted(value: unknown): string {
  if (typeof value === 'object' && value !== null) return Array.isArray(value) ? 'a list' : 'an object';
  const text = typeof value === 'string' ? JSON.stringify(value.slice(0, LONGEST_QUOTE)) : String(value);
  return `${printable(text)}${typeof value === 'string' && value.length > LONGEST_QUOTE ? '…' : ''}`;
}

/** Words a schema's refusal, to follow the name of the field. */
export function mustBe(wanted: string): { error: (issue: { readonly input?: unknown }) => string } {
  return {
    error: ({ input }) => {
      if (input === undefined) return `is missing: it must be ${wanted}`;
      const looksLikeNumber = typeof input === 'string' && /^\s*\d+\s*$/.test(input);
      return `must be ${wanted}, not ${quoted(input)}${looksLikeNumber ? ', which its quotes make text' : ''}`;
    },
  };
}

export function wholeNumber(least: number, most?: number): z.ZodNumber {
  const wanted = mustBe(`a whole number ${most === undefined ? `of ${least} or more` : `from ${least} to ${most}`}`);
  return z
    .int(wanted)
    .min(least, wanted)
    .max(most ?? Number.MAX_SAFE_INTEGER, wanted);
}

/** One of a list of lower-case words, in any letter case and with any spaces around it. */
export function wordField<const Words extends readonly (string | number)[]>(
  words: Words,
  wanted: string,
): z.ZodType<Words[number]> {
  const tidy = (value: unknown): unknown => (typeof value === 'string' ? value.trim().toLowerCase() : value);
  return z.preprocess(tidy, z.literal(words, mustBe(wanted)));
}

/** A list that is checked only as far as its first bad item: a fault for each of a million would fill the memory. */
export function listField<Item>(item: z.ZodType<Item>, wanted = 'a list'): z.ZodType<Item[]> {
  return z.array(z.unknown(), mustBe(wanted)).transform((values, context) => {
    const items: Item[] = [];
    for (const [index, value] of values.entries()) {
      const parsed = item.safeParse(value);
      if (!parsed.success) {
        for (const { message, path } of parsed.error.issues)
          context.addIssue({ code: 'custom', message, path: [index, ...path] });
        return z.NEVER;
      }
      items.push(parsed.data);
    }
    return items;
  });
}

/** Each of the cards exactly once, in any letter case. */
export function deckField<Id extends string>(ids: readonly Id[]): z.ZodType<Id[]> {
  const byLowerCase = new Map(ids.map((id) => [id.toLowerCase(), id]));
  return z.array(z.unknown(), mustBe(`a list of all ${ids.length} cards`)).transform((items, context) => {
    const refuse = (message: string): never => {
      context.addIssue({ code: 'custom', message });
      return z.NEVER;
    };
    const deck = new Set<Id>();
    for (const [index, item] of items.entries()) {
      const id = typeof item === 'string' ? byLowerCase.get(item.trim().toLowerCase()) : undefined;
      if (id === undefined) return refuse(`has ${quoted(item)} as card ${index + 1}, and there is no such card`);
      if (deck.has(id)) return refuse(`holds ${id} twice, the second time as card ${index + 1}`);
      deck.add(id);
    }
    const missing = ids.find((id) => !deck.has(id));
    return missing ? refuse(`has ${deck.size} of the ${ids.length} cards: it lacks ${missing}`) : [...deck];
  });
}

/** The first fault that a schema found, as in `rounds[1].deck holds grenth-3 twice`. */
export function firstFault({ issues: [issue] }: z.ZodError): string {
  return `${z.core.toDotPath(issue?.path ?? []) || 'the record'} ${issue?.message}`;
}
