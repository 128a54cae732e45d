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

export type NightAction =
  'night-join' | 'night-leave' | 'night-start' | 'night-table' | 'night-news' | 'night-time' | 'night-cancel';

export type ServerAction = 'forget' | SettingsAction | BoardsAction | NightAction;
