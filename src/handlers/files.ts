import { type Answer, type Interaction, later, reply } from '../discord/incoming/interaction.js';
import type { Deck } from '../games/onepath/cards.js';
import { Refusal } from '../play/refusal.js';
import type { Action } from '../views/actions.js';
import { missingScreen, notice, recordScreen } from '../views/notice.js';
import { type Button, button, type Screen } from '../views/screen.js';

/** Answers with a screen and the file that a worker makes for it. */
export function sendFile(
  interaction: Interaction,
  name: string,
  screen: Screen,
  make: () => Promise<Uint8Array | null>,
): Answer {
  if (!interaction.place.pictures) return reply(missingScreen(['AttachFiles'], interaction.text));
  interaction.countOpening();
  const finish = (_: Interaction, data: Uint8Array | null): Answer => {
    if (!data) throw new Refusal('busy-making-files');
    return reply({ ...screen, file: { name, data } });
  };
  return later(make(), finish, notice(interaction.text('print-making')));
}

/** A deck to print, or without one Sendero's page. `detail` is `deck:paper:ink`, and may stop short. */
export function sendPrint(interaction: Interaction, action: Action, detail: string, deck?: Deck): Answer {
  const { context, text } = interaction;
  const [key, asked, ink = ''] = detail.split(':');
  const [paper, other] = asked === 'letter' ? (['letter', 'a4'] as const) : (['a4', 'letter'] as const);
  const lowInk = ink === 'low';
  const choice = (label: string, ...parts: string[]): Button =>
    button(label, action, { detail: [key, ...parts].join(':') });
  const otherInk = lowInk ? choice(text('print-full-colour'), paper) : choice(text('print-low-ink'), paper, 'low');
  const screen = {
    ...notice(text(deck ? 'print-deck-help' : 'print-trail-help', { paper: text(`print-paper-${paper}`) })),
    rows: [[choice(text(`print-paper-${other}`), other, ink), ...(deck ? [otherInk] : [])]],
  };
  const name = `${deck ? 'one-path-ends' : 'sendero'}-${paper}${lowInk ? '-low-ink' : ''}.pdf`;
  return sendFile(interaction, name, screen, () =>
    context.jobs.print({ deck, paper, lowInk, language: text.language }),
  );
}

export function sendRecord({ place, text }: Interaction, name: string, record: object): Answer {
  return reply(place.pictures ? recordScreen(name, record, text) : missingScreen(['AttachFiles'], text));
}
