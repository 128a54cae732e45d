export function percentile(values, share) {
  if (values.length === 0) throw new Error('Nothing was measured');
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];
}

export const median = (values) => percentile(values, 0.5);

/** Three significant figures. */
export const rounded = (value) => value.toLocaleString('en-US', { maximumSignificantDigits: 3 });

export const counted = (value) => value.toLocaleString('en-US');

/** A line of the report. */
export function compared(measure, ours, yardstick, unit) {
  return [measure, `${rounded(ours)} ${unit}`, `${rounded(yardstick)} ${unit}`, `${rounded(ours / yardstick)}x`];
}

export const alone = (measure, value, unit) => [measure, `${rounded(value)} ${unit}`, '', ''];

export function printTable(lines) {
  const rows = [['Measure', 'Viajero', 'Yardstick', 'Ratio'], ...lines];
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  for (const row of rows)
    console.log(`  ${row.map((cell, column) => cell.padEnd(widths[column])).join('  ')}`.trimEnd());
}
