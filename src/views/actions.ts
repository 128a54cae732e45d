// What a button can ask for. Buttons already posted must keep working, so an action is never renamed or removed.

export type HomeAction = 'home' | 'home-page' | 'home-open' | 'quick-game' | 'full-game' | 'open-table' | 'start-run';

export type SenderoAction =
  | 'trail'
  | 'again'
  | 'resume-run'
  | 'abandon'
  | 'unseen'
  | 'daily'
  | 'run-way'
  | 'day-way'
  | 'run-record'
  | 'bests'
  | 'bests-choice'
  | 'bests-page'
  | 'daily-board'
  | 'share-run'
  | 'share-bests'
  | 'share-daily-board'
  | 'share-run-stats'
  | 'sendero-rules'
  | 'sendero-page';

export type LobbyAction =
  | 'join'
  | 'leave'
  | 'give-up'
  | 'remove'
  | 'table-settings'
  | 'table-length'
  | 'table-pace'
  | 'table-rules'
  | 'start'
  | 'add-computer'
  | 'remove-computer'
  | 'lock'
  | 'unlock'
  | 'end'
  | 'rematch'
  | 'offer'
  | 'board'
  | 'ratings-page'
  | 'ratings-share'
  | 'career-share'
  | 'onepath-rules'
  | 'onepath-page';

export type TableAction =
  | 'hand'
  | 'resume'
  | 'move'
  | 'hint'
  | 'more'
  | 'finale-more'
  | 'back-to-hand'
  | 'scores'
  | 'scores-page'
  | 'moves-page'
  | 'solo-again'
  | 'solo-share'
  | 'table-review'
  | 'table-record';

export type DeckAction =
  'deck' | 'deck-card' | 'deck-template' | 'deck-print' | 'deck-add' | 'deck-remove' | 'deck-remove-yes';

export type SettingsAction =
  | 'settings-page'
  | 'set-channels'
  | 'set-threads'
  | 'set-language'
  | 'set-region'
  | 'set-zone'
  | 'set-length'
  | 'set-pace'
  | 'set-rules'
  | 'set-sendero';

export type BoardsAction = 'strike-range' | 'strike-pick' | 'strike' | 'new-season';

export type DailyPostAction = 'post-here' | 'post-channel' | 'post-hour' | 'post-role' | 'post-stop';

export type NightAction =
  | 'night-join'
  | 'night-leave'
  | 'night-start'
  | 'night-table'
  | 'night-news'
  | 'night-time'
  | 'night-cancel'
  | 'night-enter'
  | 'night-remove'
  | 'night-drop';

export type WeeklyAction = 'weekly-skip' | 'weekly-end';

export type Action =
  | HomeAction
  | SenderoAction
  | LobbyAction
  | TableAction
  | DeckAction
  | SettingsAction
  | BoardsAction
  | DailyPostAction
  | NightAction
  | WeeklyAction
  | 'champions'
  | 'sendero-print'
  | 'forget'
  | 'cancel';
