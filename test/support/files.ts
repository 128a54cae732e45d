import { readUpload, template } from '../../src/workers/reader.js';

/** The jobs that read and make files, for a bot with no socket and no workers. What was asked for stands for a PDF. */
export const fileJobs = (discord, work = async (result) => result) => ({
  readUpload: (url, name, language) =>
    work(readUpload([discord.uploads.get(url.split('/').at(-2)).data, name, language])),
  template: async (wanted) => work(await template(wanted)),
  print: ({ deck, ...choices }) => work(Buffer.from(JSON.stringify({ deck: deck?.name, ...choices }))),
});
