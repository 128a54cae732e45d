// Reads the Fluent files in `locales`.
//   node scripts/locales.mjs types                 writes the English keys and their values as a type
//   node scripts/locales.mjs missing [LANGUAGE]    prints the English of each message that a language lacks
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { parse, Visitor } from '@fluent/syntax';

const LOCALES = new URL('../locales/', import.meta.url);
const TYPES = new URL('../src/messages.generated.d.ts', import.meta.url);

export const languageFolders = () => readdirSync(LOCALES).filter((name) => !name.includes('.'));

/** Collects the names of the values that a message takes. */
class ValueNames extends Visitor {
  names = new Set();
  visitVariableReference({ id }) {
    this.names.add(id.name);
  }
}

/** A language's messages by key. Throws on bad syntax, or a key that is given twice. */
export function messagesOf(language) {
  const messages = new Map();
  const folder = new URL(`${language}/`, LOCALES);
  for (const file of readdirSync(folder).filter((name) => name.endsWith('.ftl'))) {
    const content = new TextDecoder().decode(readFileSync(new URL(file, folder)));
    for (const entry of parse(content).body) {
      const fault = (what) =>
        new Error(`locales/${language}/${file}:${content.slice(0, entry.span.start).split('\n').length}: ${what}`);
      if (entry.type === 'Junk') throw fault(entry.annotations[0].message);
      if (entry.type !== 'Message') continue;
      const key = entry.id.name;
      if (messages.has(key)) throw fault(`${key} is already in ${messages.get(key).file}`);
      const visitor = new ValueNames();
      visitor.visit(entry);
      const source = content.slice(entry.id.span.start, entry.span.end);
      messages.set(key, { file, source, values: [...visitor.names].sort((a, b) => a.localeCompare(b)) });
    }
  }
  return messages;
}

function writeTypes() {
  const members = [...messagesOf('en')].map(
    ([key, { values }]) => `  '${key}': ${values.map((name) => `'${name}'`).join(' | ') || 'never'};\n`,
  );
  writeFileSync(TYPES, `// Made from locales/en by the build.\nexport interface Messages {\n${members.join('')}}\n`);
}

function printMissing(languages) {
  const english = [...messagesOf('en')];
  for (const language of languages) {
    const own = messagesOf(language);
    const missing = english.filter(([key]) => !own.has(key));
    console.log(`### ${language} lacks ${missing.length} of ${english.length} messages`);
    for (const [, { file, source }] of missing) console.log(`# ${language}/${file}\n${source}`);
  }
}

const [command, ...languages] = process.argv.slice(2);
if (command === 'types') writeTypes();
if (command === 'missing') printMissing(languages.length > 0 ? languages : languageFolders());
