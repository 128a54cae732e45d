import type { CommandHint } from '../wire.js';
import { byId, el } from './dom.js';

interface Completion {
  readonly name: string;
  readonly description: string;
  /** The whole line once this is accepted. */
  readonly line: string;
}

const bare = (name: string): string => name.replace(/^[/@]/, '').toLowerCase();

const FIT = { whole: 3, wordStart: 2, inside: 1, none: 0 } as const;

/** How well a name answers what has been typed. */
function fitOf(name: string, typed: string): number {
  if (bare(name) === bare(typed)) return FIT.whole;
  if (` ${bare(name)}`.includes(` ${bare(typed)}`)) return FIT.wordStart;
  return bare(name).includes(bare(typed)) ? FIT.inside : FIT.none;
}

/** What could come next, and the unfinished text that it would replace. */
function complete(text: string, commands: readonly CommandHint[]): { typed: string; found: Completion[] } {
  const offer = (typed: string, hints: readonly Omit<Completion, 'line'>[]): ReturnType<typeof complete> => {
    const stem = text.slice(0, text.length - typed.length);
    const matches = hints
      .filter(({ name }) => fitOf(name, typed) > FIT.none)
      .sort((one, other) => fitOf(other.name, typed) - fitOf(one.name, typed));
    const found = matches.map((hint) => ({ ...hint, line: stem + hint.name + (hint.name.endsWith(':') ? '' : ' ') }));
    return { typed, found };
  };
  if (/^[^/]/.test(text)) return { typed: text, found: [] };
  const command = commands.find(({ name }) => text.toLowerCase().startsWith(`/${name} `));
  if (!command) {
    return offer(
      text,
      commands.map(({ name, description }) => ({ name: `/${name}`, description })),
    );
  }
  const [, optionName, value = ''] = /\s([^\s:]+):\s*([^:]*)$/.exec(text) ?? [];
  const option = command.options.find(({ name }) => name === optionName);
  if (option) {
    const values = offer(value, option.values);
    if (values.found.length > 0 || !/\s/.test(value)) return values;
  }
  const unused = command.options.filter(({ name }) => !text.includes(` ${name}:`));
  return offer(
    /\S*$/.exec(text)?.[0] ?? '',
    unused.map(({ name, description }) => ({ name: `${name}:`, description })),
  );
}

/** The command box: arrows choose a completion, Tab or Enter accepts it, Escape closes the list, Enter sends. */
export class CommandBox {
  readonly #input = byId('command', HTMLInputElement);
  readonly #list = byId('completions', HTMLElement);
  readonly #attached = byId('attached', HTMLElement);
  readonly #picker = byId('file', HTMLInputElement);
  #file: File | undefined;
  #found: readonly Completion[] = [];
  #active = -1;

  /** `run` says whether the command went through. */
  constructor(
    private readonly commands: () => readonly CommandHint[],
    run: (line: string, file?: File) => Promise<boolean>,
  ) {
    const input = this.#input;
    byId('attach', HTMLElement).addEventListener('click', () => this.#picker.click());
    this.#picker.addEventListener('change', () => this.#attach(this.#picker.files?.[0]));
    this.#attached.addEventListener('click', () => this.#attach(undefined));
    addEventListener('dragover', (event) => event.preventDefault());
    addEventListener('drop', (event) => {
      event.preventDefault();
      this.#attach(event.dataTransfer?.files[0]);
    });
    input.addEventListener('input', () => this.#open());
    input.addEventListener('click', () => this.#open());
    input.addEventListener('blur', () => this.#show([], -1));
    input.addEventListener('keydown', (event) => this.#onKey(event) && event.preventDefault());
    this.#list.addEventListener('mousedown', (event) => event.preventDefault());
    byId('composer', HTMLFormElement).addEventListener('submit', (event) => {
      event.preventDefault();
      const line = input.value.trim();
      if (line === '') return;
      input.value = '';
      this.#show([], -1);
      void run(line, this.#file).then((ran) => {
        if (ran) this.#attach(undefined);
        else if (input.value === '') input.value = line;
      });
    });
  }

  fill(line: string): void {
    this.#input.value = line;
    this.#input.focus();
    this.#open();
    const asksForFile = this.commands().some(({ options }) =>
      options.some(({ name, isFile }) => isFile && line.endsWith(` ${name}:`)),
    );
    if (asksForFile && !this.#file) this.#picker.click();
  }

  /** Keeps a file for the next command, and offers one that takes it. */
  #attach(file: File | undefined): void {
    this.#file = file;
    this.#picker.value = '';
    Object.assign(this.#attached, { hidden: !file }).replaceChildren('× ', el('span', {}, file?.name));
    const taker = this.commands().find(({ options }) => options.some(({ isFile }) => isFile));
    if (file && this.#input.value === '' && taker) this.#input.value = `/${taker.name}`;
    if (file) this.#input.focus();
  }

  #open(): void {
    const { typed, found } = complete(this.#input.value, this.commands());
    // Enter takes a completion only for a half-typed word. Otherwise it sends the line as it stands, so that it
    // never picks Mariana for Ana, or one of two Sams.
    const [best] = found;
    const isNamesake = best !== undefined && bare(best.name).startsWith(`${bare(typed)}#`);
    const isHalfTyped = typed !== '' && best !== undefined && fitOf(best.name, typed) === FIT.wordStart && !isNamesake;
    this.#show(found, isHalfTyped ? 0 : -1);
  }

  /** Whether the key was used. */
  #onKey({ key, shiftKey, isComposing }: KeyboardEvent): boolean {
    const count = this.#found.length;
    const accepted = this.#found[key === 'Tab' ? Math.max(0, this.#active) : this.#active];
    if (isComposing) return false;
    if (key === 'ArrowDown' && count === 0) this.#open();
    else if (key === 'ArrowDown') this.#show(this.#found, (this.#active + 1) % count);
    else if (key === 'ArrowUp' && count > 0) this.#show(this.#found, (this.#active > 0 ? this.#active : count) - 1);
    else if (key === 'Escape') this.#show([], -1);
    else if ((key === 'Enter' || key === 'Tab') && !shiftKey && accepted) this.fill(accepted.line);
    else return false;
    return true;
  }

  #show(found: readonly Completion[], active: number): void {
    this.#found = found;
    this.#active = active;
    const items = found.map(({ name, description, line }, index) => {
      const attributes = { id: `completion-${index}`, role: 'option', 'aria-selected': String(index === active) };
      return el('li', { ...attributes, 'data-fill': line }, el('b', {}, name), ' ', el('small', {}, description));
    });
    this.#list.replaceChildren(...items);
    this.#list.hidden = items.length === 0;
    this.#input.setAttribute('aria-expanded', String(items.length > 0));
    this.#input.setAttribute('aria-activedescendant', items[active]?.id ?? '');
    items[active]?.scrollIntoView({ block: 'nearest' });
  }
}
