import { ImportError } from './import-error';

/** Set well above real use. A small file that expands past one of these is refused before it is expanded. */
export const LIMITS = {
  /** Browsers and Node read no more than 2 GiB at once, and make no string of more than 512 MiB. */
  bytes: 2_000_000_000,
  'bytes of text in one piece': 500_000_000,
  'unpacked bytes': 1_500_000_000,
  'bytes unpacked from each byte': 200,
  parts: 2_000_000,
  'levels of nesting': 1_000,
  'stored vertices': 100_000_000,
  'stored triangles, lines and points': 200_000_000,
  'placed triangles, lines and points': 500_000_000,
  'entities and points in one curve, profile, unit or annotation': 250_000,
  'levels of nested blocks': 200,
  'entities and vertices placed by blocks': 10_000_000,
  'numbers in the paths of a drawing': 200_000_000,
} as const;

/** A file under this many bytes is quick to unpack, however well it is packed. */
const SMALL_FILE = 2 ** 18;

export function checkLimit(what: keyof typeof LIMITS, count: number): void {
  if (count <= LIMITS[what]) return;
  throw new ImportError(
    'too-large',
    `It has more than ${LIMITS[what].toLocaleString('en')} ${what}, which is the limit.`,
  );
}

/** Both sizes are in bytes. */
export function checkPacking(unpacked: number, packed: number): void {
  checkLimit('bytes unpacked from each byte', unpacked / Math.max(packed, SMALL_FILE));
}

/** For the formats that are read as one string. */
export function wholeText(bytes: Uint8Array, encoding = 'utf-8'): string {
  checkLimit('bytes of text in one piece', bytes.length);
  return new TextDecoder(encoding).decode(bytes);
}

/** A reader may pass over a piece that fails, but never over a limit. */
export function isPastLimit(error: unknown): boolean {
  return error instanceof ImportError && error.code === 'too-large';
}
