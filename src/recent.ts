/** Keeps the values that were used most recently, up to a total size. Without `sizeOf`, each counts as 1. */
export class Recent<Value> {
  readonly #values = new Map<string | number, Value>();
  #size = 0;

  constructor(
    private readonly most: number,
    private readonly sizeOf: (value: Value) => number = () => 1,
  ) {}

  get(key: string | number): Value | undefined {
    const value = this.take(key);
    return value === undefined ? undefined : this.keep(key, value);
  }

  /** Gives the value up. */
  take(key: string | number): Value | undefined {
    const value = this.#values.get(key);
    if (value !== undefined) this.#size -= this.sizeOf(value);
    this.#values.delete(key);
    return value;
  }

  keep(key: string | number, value: Value): Value {
    this.take(key);
    this.#values.set(key, value);
    this.#size += this.sizeOf(value);
    for (const oldest of this.#values.keys()) {
      if (this.#size <= this.most) break;
      this.take(oldest);
    }
    return value;
  }

  getOrMake(key: string, make: () => Value): Value {
    const value = this.get(key);
    return value === undefined ? this.keep(key, make()) : value;
  }
}
