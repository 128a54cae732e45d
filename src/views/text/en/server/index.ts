import { viajero, viajeroCommand } from './viajero.js';

export const SERVER = {
  viajero,
  viajeroCommand,
  serverRefusals: { 'manage-server': 'Only someone with Manage Server can do that.' },
};
