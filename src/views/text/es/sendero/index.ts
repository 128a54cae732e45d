import { SENDERO_CARDS as senderoCards } from './cards.js';
import { runRefusals, senderoCommand } from './command.js';
import { crossroads } from './crossroads.js';
import { daily } from './daily.js';
import { SENDERO_PICTURES as senderoPictures } from './pictures.js';
import { senderoRules } from './rules.js';
import { sendero } from './run.js';
import { TALES as tales } from './tales.js';
import { VIGNETTES as vignettes } from './vignettes.js';

export const SENDERO = {
  runRefusals,
  senderoCommand,
  senderoRules,
  sendero,
  crossroads,
  daily,
  senderoCards,
  senderoPictures,
  tales,
  vignettes,
};
