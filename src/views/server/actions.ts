export type ServerAction = 'forget';
