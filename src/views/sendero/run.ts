import type { RunView } from '../../play/sendero/view.js';
import { makeButtonId } from '../button-id.js';
import { confirmation, notice } from '../notice.js';
import type { Screen } from '../screen.js';
import type { Text } from '../text/text.js';
import { crossroadsScreen } from './crossroads.js';
import { abandonedScreen, endingScreen } from './ending.js';
import { rulebookScreen } from './rulebook.js';

export function runScreen(run: RunView, isPrivate: boolean, text: Text): Screen {
  if (run.status === 'abandoned') return abandonedScreen(run, text);
  if (run.status !== 'playing') return endingScreen(run, isPrivate, text);
  return run.kind === 'rulebook' ? rulebookScreen(run, text) : crossroadsScreen(run, text);
}

/** The button says which moment the question was about. */
export function abandonScreen({ id, revision, trail }: RunView, text: Text): Screen {
  const yes = { id: makeButtonId('abandon', { id, detail: String(revision) }), label: text.sendero.abandon };
  return confirmation(text.sendero.abandonQuestion(trail.drawn, trail.stats.relics), yes, text);
}

/** For a player who asks for a new run, and has another. */
export function oneAtATimeScreen({ id, kind, trail }: RunView, { sendero }: Text): Screen {
  return {
    ...notice(sendero.oneAtATime(sendero.kinds[kind], trail.drawn)),
    rows: [[{ id: makeButtonId('resume-run', { id }), label: sendero.resume, style: 'main' }]],
  };
}
