export type TableAction =
  | 'hand'
  | 'resume'
  | 'move'
  | 'hint'
  | 'more'
  | 'back-to-hand'
  | 'scores'
  | 'scores-page'
  | 'moves-page'
  | 'solo-again'
  | 'solo-share'
  | 'table-record';
