/** Remembers what was made for the most recently used keys. `drop` is given each value that makes way. */
export class Recent<Value> {
  readonly #values = new Map<string, { readonly value: Value }>();

  constructor(
    private readonly most: number,
    private readonly drop: (value: Value) => void = () => {},
  ) {}

  get(key: string, make: () => Value): Value {
    const entry = this.#values.get(key) ?? { value: make() };
    this.#values.delete(key);
    this.#values.set(key, entry);
    for (const [oldest, { value }] of this.#values) {
      if (this.#values.size <= this.most) break;
      this.#values.delete(oldest);
      this.drop(value);
    }
    return entry.value;
  }
}
