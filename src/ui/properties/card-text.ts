import type { PropertyCard } from './card';

/** A spreadsheet acts on a leading =, @, quote or sign. Signed numbers, with or without a unit, are harmless. */
const BEFORE_FORMULA = /^(?=\s*(?:[=@"＝＋－＠]|[+-](?![\d.]+(?:, -?[\d.]+)*(?: [a-z]+[²³]?)?$)))/;

/** Tab-separated, for a spreadsheet. Text that it would take for a formula is marked as text. */
export function cardAsText({ sections }: PropertyCard): string {
  const cell = (text: string): string => text.replace(/[\t\r\n]+/g, ' ').replace(BEFORE_FORMULA, "'");
  return sections
    .flatMap(({ heading, rows }) =>
      rows.map(({ label, value }) => [heading, label, value].map(cell).join('\t')),
    )
    .join('\n');
}
