const ENGLISH = {
  players: 'Players',
  you: 'you',
  moderator: 'moderator',
  name: 'Your name',
  language: 'Your language',
  serverLanguage: "The server uses the moderator's language.",
  addPlayer: 'Add player',
  welcome: 'Welcome to the playground',
  intro: 'This is the real bot, on a stand-in for Discord that runs on your computer. Each tab is one player.',
  messages: 'Messages',
  command: 'Command',
  commandPrompt: 'Type / for commands',
  completions: 'Completions',
  send: 'Send',
  used: 'used',
  thinking: 'Viajero is thinking…',
  onlyYou: 'Only you can see this',
  dismiss: 'Dismiss message',
  choose: 'Make a selection',
  close: 'Close',
  unknownUser: 'unknown-user',
  offline: 'The playground is not running. This page will carry on when it is back.',
};

type Words = typeof ENGLISH;

const SPANISH: Words = {
  players: 'Jugadores',
  you: 'tú',
  moderator: 'moderador',
  name: 'Tu nombre',
  language: 'Tu idioma',
  serverLanguage: 'El servidor usa el idioma del moderador.',
  addPlayer: 'Añadir jugador',
  welcome: 'Te damos la bienvenida',
  intro: 'Este es el bot de verdad, en un simulador de Discord que corre en tu equipo. Cada pestaña es un jugador.',
  messages: 'Mensajes',
  command: 'Comando',
  commandPrompt: 'Escribe / para ver los comandos',
  completions: 'Sugerencias',
  send: 'Enviar',
  used: 'ha usado',
  thinking: 'Viajero está pensando…',
  onlyYou: 'Solo tú puedes verlo',
  dismiss: 'Descartar mensaje',
  choose: 'Elige una opción',
  close: 'Cerrar',
  unknownUser: 'usuario-desconocido',
  offline: 'El simulador no está en marcha. Esta página seguirá cuando vuelva.',
};

/** The page's own words, in the language that it is set to. */
export function words(): Words {
  return document.documentElement.lang.startsWith('es') ? SPANISH : ENGLISH;
}
