export type TableAction = 'hand' | 'resume' | 'move' | 'table-record';
