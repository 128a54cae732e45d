interface Bar {
  readonly scope: string;
  /** A locked thread refuses interactions' tokens too. */
  readonly locked: boolean;
}

/** The channels that have refused the bot. They are not asked again until something there changes. */
export class Bars {
  /** Grows whenever access may have changed, to tell a refusal that was overtaken on its way back. */
  changes = 0;
  readonly #bars = new Map<string, Bar>();

  bar(channelId: string, bar: Bar): void {
    this.#bars.set(channelId, bar);
  }

  refuses(channelId: string, asBot: boolean): boolean {
    const bar = this.#bars.get(channelId);
    return bar !== undefined && (asBot || bar.locked);
  }

  lift(channelId: string): boolean {
    return this.#bars.delete(channelId);
  }

  /** Lifts the bars in a server, or everywhere, and returns their channels. */
  liftAll(scope: string | null): string[] {
    this.changes += 1;
    const lifted = [...this.#bars].filter(([, bar]) => scope === null || bar.scope === scope);
    return lifted.map(([channelId]) => channelId).filter((channelId) => this.lift(channelId));
  }
}
