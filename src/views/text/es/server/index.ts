import { viajero, viajeroCommand } from './viajero.js';

export const SERVER = {
  viajero,
  viajeroCommand,
  serverRefusals: { 'manage-server': 'Solo puede hacerlo quien tenga Gestionar servidor.' },
};
