import { freeNamesake } from '../../names.js';
import type { Store } from '../../store/store.js';
import { type Human, humansOf, type Player, type Table } from './table.js';

/** Animals that English and Spanish spell alike. */
const TABLE_NAMES = `Coyote Puma Jaguar Iguana Orca Koala Panda Alpaca Armadillo Chinchilla Cobra Impala
  Okapi Quetzal Mantis Dingo Kiwi Ibis Yak Tapir Barracuda Anaconda Llama Boa`.split(/\s+/);

const COMPUTER_NAMES = ['Cinder', 'Brine', 'Thistle', 'Echo', 'Gale', 'Sable', 'Coral'] as const;

/** A name that no open table of the channel has. */
export function freeTableName(store: Store, channelId: string, id: number): string {
  const taken = store.tables.namesFoundFrom(channelId);
  const first = (id - 1) % TABLE_NAMES.length;
  const inTurn = [...TABLE_NAMES.slice(first), ...TABLE_NAMES.slice(0, first)];
  return inTurn.find((name) => !taken.includes(name)) ?? `No. ${id}`;
}

export function freeComputerName(players: readonly Player[]): string | undefined {
  return COMPUTER_NAMES.find((free) => !players.some(({ kind, name }) => kind === 'computer' && name === free));
}

/** Gives a human at the table this name, numbered if another there reads the same. */
export function nameHuman(table: Table, human: Human, name: string): void {
  const others = humansOf(table).filter((other) => other !== human && other.userId !== null);
  human.name = name;
  human.namesake = freeNamesake(name, others);
}
