export type SettingsReason = 'servers-only' | 'manage-server' | 'season-in-private-thread';

export type NightReason =
  | 'manage-events'
  | 'night-needs-channel'
  | 'night-needs-threads'
  | 'night-deck-too-small'
  | 'night-full'
  | 'night-started'
  | 'night-over'
  | 'night-too-few'
  | 'night-moved-on'
  | 'organiser-only'
  | 'already-entered'
  | 'not-entered';

export type ServerReason = SettingsReason | NightReason;
