export type ServerReason = 'manage-server';
