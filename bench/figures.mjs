export function percentile(values, share) {
  if (values.length === 0) throw new Error('Nothing was measured');
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];
}

export const median = (values) => percentile(values, 0.5);

/** Three significant figures. */
export const rounded = (value) => value.toLocaleString('en-US', { maximumSignificantDigits: 3 });

export const counted = (value) => value.toLocaleString('en-US');

export const verdict = (target, met) => `${target}: ${met ? 'met' : 'MISSED'}`;

/** A line of the report. `most` or `least` is the target for the ratio, if it has one. */
export function compared(measure, ours, yardstick, { unit, most, least }) {
  const ratio = ours / yardstick;
  let target = '';
  if (most) target = verdict(`within ${most}x`, ratio <= most);
  if (least) target = verdict(`at least ${least}x`, ratio >= least);
  return [measure, `${rounded(ours)} ${unit}`, `${rounded(yardstick)} ${unit}`, `${rounded(ratio)}x`, target];
}

export function printTable(lines) {
  const rows = [['Measure', 'Viajero', 'Yardstick', 'Ratio', 'Target'], ...lines];
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  for (const row of rows)
    console.log(`  ${row.map((cell, column) => cell.padEnd(widths[column])).join('  ')}`.trimEnd());
}
