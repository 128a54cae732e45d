export type LobbyAction =
  | 'join'
  | 'leave'
  | 'start'
  | 'add-computer'
  | 'remove-computer'
  | 'lock'
  | 'unlock'
  | 'end'
  | 'rematch'
  | 'ratings-page'
  | 'onepath-rules'
  | 'onepath-page';
