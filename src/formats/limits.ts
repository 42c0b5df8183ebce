import type { Definition } from '../model/definition';
import { NONE, placedElementCount } from '../model/model';
import type { PartRow } from '../model/model-builder';
import { ImportError } from './import-error';

/** Set well above real use. A small file that expands past one of these is refused before it is expanded. */
export const LIMITS = {
  parts: 2_000_000,
  'levels of nesting': 1_000,
  'unpacked bytes': 1_500_000_000,
  'bytes unpacked from each byte': 200,
  'levels of nested blocks': 200,
  'entities and vertices placed by blocks': 10_000_000,
  'numbers in the paths of a drawing': 200_000_000,
  'stored vertices': 100_000_000,
  'placed triangles, lines and points': 500_000_000,
} as const;

export function checkPlacedElements(rows: readonly PartRow[], definitions: readonly Definition[]): void {
  checkPlacedDefinitions(new Int32Array(rows.map(({ definition = NONE }) => definition)), definitions);
}

export function checkPlacedDefinitions(ofRows: Int32Array, definitions: readonly Definition[]): void {
  checkLimit('placed triangles, lines and points', placedElementCount(ofRows, definitions));
}

export function checkLimit(what: keyof typeof LIMITS, count: number): void {
  if (count <= LIMITS[what]) return;
  throw new ImportError(
    'too-large',
    `It has more than ${LIMITS[what].toLocaleString('en')} ${what}, which is the limit.`,
  );
}
