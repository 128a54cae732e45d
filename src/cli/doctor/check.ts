import { OperatorError } from '../../operator-error.js';

/** What a check saw, and what the next one needs. A `note` is nothing that keeps the bot from working. */
export interface Finding<Value = undefined> {
  readonly text: string;
  readonly note?: boolean;
  readonly value?: Value;
}

export function say(verdict: 'ok' | 'note' | 'FAIL', subject: string, text: string): void {
  const margin = verdict.padEnd(6) + subject.padEnd(13);
  console.log(margin + text.replaceAll('\n', `\n${' '.repeat(margin.length)}`));
  if (verdict === 'FAIL') process.exitCode = 1;
}

/** Prints what `examine` found, or the OperatorError that it threw. */
export async function check<Value>(
  subject: string,
  examine: () => Finding<Value> | Promise<Finding<Value>>,
): Promise<Value | undefined> {
  try {
    const { text, note, value } = await examine();
    say(note ? 'note' : 'ok', subject, text);
    return value;
  } catch (error) {
    if (!(error instanceof OperatorError)) throw error;
    say('FAIL', subject, error.message);
    return undefined;
  }
}
