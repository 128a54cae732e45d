const ENGLISH = {
  unknownId: (id: string) => `Nothing here has the id ${id}.`,
  channelGone: 'The channel is gone.',
  otherDm: "That is someone else's DM.",
  forum: 'A forum holds only posts.',
  botAway: 'The bot is not available in this server.',
  threadLocked: 'The thread is locked.',
  messageGone: 'That message is gone.',
  messageChanged: 'That message has just changed. Try again.',
  notShown: 'That message is not shown to you.',
  notYours: 'Only your own private messages can be dismissed.',
  noButton: (id: string) => `The message has no button "${id}".`,
  noMenu: (id: string) => `The message has no menu "${id}".`,
  disabled: (id: string) => `"${id}" is disabled.`,
  notOffered: 'The menu does not offer that choice.',
  noCommand: (name: string) => `There is no command ${name} here.`,
  needsOneOf: (command: string, names: string) => `${command} needs one of: ${names}.`,
  notAnOption: (text: string) => `"${text}" is not an option. Write options as name:value.`,
  noOption: (name: string) => `This command has no option "${name}".`,
  givenTwice: (name: string) => `${name} is given twice.`,
  needsOption: (name: string) => `This command needs ${name}.`,
  notOneOf: (name: string, values: string) => `${name} must be one of: ${values}.`,
  notMember: (name: string) => `${name} must be someone in this server.`,
  whichMember: (name: string, handles: string) => `More than one person is called ${name}. Write one of: ${handles}.`,
  notWhole: (name: string) => `${name} must be a whole number.`,
  outOfRange: (name: string, min: number, max: number) => `${name} must be a number from ${min} to ${max}.`,
  wrongLength: (name: string, min: number, max: number) => `${name} must be ${min} to ${max} characters long.`,
  unsupported: (name: string) => `The playground has no way to give ${name}.`,
  noResponse: 'The application did not respond.',
  failed: 'This interaction failed.',
  badName: (max: number) => `A name takes 1 to ${max} characters.`,
  tooLong: (max: number) => `That is too long: the limit is ${max} characters.`,
  fileTooBig: (max: number) => `That file is too big: the limit is ${max} MB.`,
  fileNeedsCommand: 'A file goes with a command. Type / to pick one.',
  unreadable: 'The playground could not read that request. Reload the page.',
  broke: (reason: string) => `The playground failed. ${reason}`,
  full: (max: number) => `There is room for ${max} players at most. Play as one of them:`,
  noSignUp: 'No game night is taking players in this channel.',
  tooManyScripted: (left: number) => `The number of scripted players must be from 1 to ${left}.`,
  allScriptedJoined: 'Every scripted player has joined.',
  refused: (code: number, reason: string) => `Discord would refuse this (${code}). ${reason}`,
  risky: (reason: string) => `Discord might show this wrongly: ${reason}.`,
  damaged: (path: string) => `The saved channels were damaged, so these start afresh. The old file is ${path}.`,
  notSaved: (reason: string) => `The channels were not saved. ${reason}`,
};

type Errors = typeof ENGLISH;

const SPANISH: Errors = {
  unknownId: (id) => `Aquí nada tiene el id ${id}.`,
  channelGone: 'El canal ya no existe.',
  otherDm: 'Ese mensaje directo es de otra persona.',
  forum: 'Un foro solo contiene publicaciones.',
  botAway: 'El bot no está disponible en este servidor.',
  threadLocked: 'El hilo está bloqueado.',
  messageGone: 'Ese mensaje ya no existe.',
  messageChanged: 'Ese mensaje acaba de cambiar. Inténtalo de nuevo.',
  notShown: 'No puedes ver ese mensaje.',
  notYours: 'Solo puedes descartar tus propios mensajes privados.',
  noButton: (id) => `El mensaje no tiene el botón «${id}».`,
  noMenu: (id) => `El mensaje no tiene el menú «${id}».`,
  disabled: (id) => `«${id}» está desactivado.`,
  notOffered: 'El menú no ofrece esa opción.',
  noCommand: (name) => `Aquí no existe el comando ${name}.`,
  needsOneOf: (command, names) => `${command} necesita uno de estos: ${names}.`,
  notAnOption: (text) => `«${text}» no es una opción. Escribe las opciones como nombre:valor.`,
  noOption: (name) => `Este comando no tiene la opción «${name}».`,
  givenTwice: (name) => `${name} aparece dos veces.`,
  needsOption: (name) => `Este comando necesita ${name}.`,
  notOneOf: (name, values) => `${name} debe ser uno de estos: ${values}.`,
  notMember: (name) => `${name} debe ser alguien de este servidor.`,
  whichMember: (name, handles) => `Más de una persona se llama ${name}. Escribe uno de estos: ${handles}.`,
  notWhole: (name) => `${name} debe ser un número entero.`,
  outOfRange: (name, min, max) => `${name} debe ser un número de ${min} a ${max}.`,
  wrongLength: (name, min, max) => `${name} debe tener de ${min} a ${max} caracteres.`,
  unsupported: (name) => `El simulador no permite indicar ${name}.`,
  noResponse: 'La aplicación no ha respondido.',
  failed: 'Esta interacción ha fallado.',
  badName: (max) => `Un nombre lleva de 1 a ${max} caracteres.`,
  tooLong: (max) => `Es demasiado largo: el límite es de ${max} caracteres.`,
  fileTooBig: (max) => `Ese archivo es demasiado grande: el límite es de ${max} MB.`,
  fileNeedsCommand: 'Un archivo va con un comando. Escribe / para elegir uno.',
  unreadable: 'El simulador no ha podido leer esa petición. Recarga la página.',
  broke: (reason) => `El simulador ha fallado. ${reason}`,
  full: (max) => `Caben ${max} jugadores como máximo. Juega como uno de ellos:`,
  noSignUp: 'En este canal no hay ninguna noche de juegos con la inscripción abierta.',
  tooManyScripted: (left) => `El número de jugadores automáticos debe ser de 1 a ${left}.`,
  allScriptedJoined: 'Ya se han unido todos los jugadores automáticos.',
  refused: (code, reason) => `Discord rechazaría esto (${code}). ${reason}`,
  risky: (reason) => `Discord podría mostrar esto mal: ${reason}.`,
  damaged: (path) => `Los canales guardados estaban dañados, así que empiezan de cero. El archivo anterior es ${path}.`,
  notSaved: (reason) => `Los canales no se han guardado. ${reason}`,
};

/** Picks an error's sentence, before it is known in which language it will be read. */
export type Telling = (errors: Errors) => string;

export function isSpanish(locale: string): boolean {
  return /^es\b/i.test(locale);
}

export function tell(telling: Telling, locale: string): string {
  return telling(isSpanish(locale) ? SPANISH : ENGLISH);
}

/** Something that Discord's own client would not let a person do. */
export class Impossible extends Error {
  constructor(readonly telling: Telling) {
    super(telling(ENGLISH));
  }
}
