import { hash } from 'node:crypto';
import { readUpload, template } from '../../src/workers/reader.js';

const uploads = new Map();

/** Trying a deck out takes 150 rounds of play, and always comes to the same. */
function readOnce(data, name, language) {
  const key = `${name} ${language} ${hash('sha1', data)}`;
  if (!uploads.has(key)) uploads.set(key, readUpload([data, name, language]));
  return structuredClone(uploads.get(key));
}

/** The jobs that read and make files, for a bot with no socket and no workers. What was asked for stands for a PDF. */
export const fileJobs = (discord, work = async (result) => result) => ({
  readUpload: (url, name, language) => work(readOnce(discord.uploads.get(url.split('/').at(-2)).data, name, language)),
  template: async (wanted) => work(await template(wanted)),
  print: ({ deck, ...choices }) => work(Buffer.from(JSON.stringify({ deck: deck?.name, ...choices }))),
});
