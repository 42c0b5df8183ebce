/** The first column goes to the left and the others to the right. */
export function alignColumns(rows: readonly (readonly string[])[]): string[] {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  return rows.map((row) =>
    row
      .map((cell, column) => (column === 0 ? cell.padEnd(widths[0]) : cell.padStart(widths[column])))
      .join('   '),
  );
}

/** One thing that a table says of each result. */
export type Field<Result> = readonly [heading: string, cell: (result: Result) => string];

export function rowForEach<Result>(results: readonly Result[], fields: readonly Field<Result>[]): string[] {
  return alignColumns([
    fields.map(([heading]) => heading),
    ...results.map((result) => fields.map(([, cell]) => cell(result))),
  ]);
}

export function columnForEach<Result>(
  results: readonly Result[],
  fields: readonly Field<Result>[],
): string[] {
  return alignColumns(fields.map(([heading, cell]) => [heading, ...results.map(cell)]));
}

export function whole(value: number): string {
  return Math.round(value).toLocaleString('en');
}

export function rounded(value: number): string {
  return value.toLocaleString('en', { maximumSignificantDigits: 3 });
}

/** Puts a blank line between groups of lines, and leaves out the empty groups. */
export function paragraphs(groups: readonly (readonly string[])[]): string {
  return groups
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n');
}

export function outcome(met: boolean): string {
  return met ? 'met' : 'MISSED';
}
