export type SenderoAction =
  | 'trail'
  | 'again'
  | 'abandon'
  | 'run-record'
  | 'bests'
  | 'bests-choice'
  | 'bests-page'
  | 'sendero-rules'
  | 'sendero-page';
