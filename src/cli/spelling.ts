const MOST_SLIPS = 2;

/** The known name that this one is a misspelling of, if any. */
export function misspeltAs(name: string, known: readonly string[]): string | undefined {
  const near = known.filter((other) => Math.abs(other.length - name.length) <= MOST_SLIPS);
  const [best] = near.map((other) => ({ other, slips: slipsBetween(name, other) })).sort((a, b) => a.slips - b.slips);
  return best && best.slips <= MOST_SLIPS ? best.other : undefined;
}

/** The fewest letters to add, drop or change: the Levenshtein distance. */
function slipsBetween(one: string, other: string): number {
  let above = Array.from({ length: other.length + 1 }, (_, column) => column);
  for (let row = 0; row < one.length; row++) {
    let left = row + 1;
    const cells = above.slice(1).map((up, column) => {
      const diagonal = (above[column] ?? 0) + (one[row] === other[column] ? 0 : 1);
      return (left = Math.min(diagonal, up + 1, left + 1));
    });
    above = [row + 1, ...cells];
  }
  return above.at(-1) ?? 0;
}
