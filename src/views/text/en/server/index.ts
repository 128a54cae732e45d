import { night, nightCommand, nightRefusals } from '../night/night.js';
import { boards, settings, settingsRefusals, zones } from './settings.js';
import { help, viajero, viajeroCommand } from './viajero.js';

export const SERVER = {
  viajero,
  viajeroCommand,
  help,
  settings,
  boards,
  zones,
  night,
  nightCommand,
  serverRefusals: { ...settingsRefusals, ...nightRefusals },
};
