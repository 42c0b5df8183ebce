import { readAsciiGroups } from './ascii-groups';
import { isBinaryDxf, readBinaryGroups } from './binary-groups';
import type { GroupList } from './group-list';

const UTF8_MARK = [0xef, 0xbb, 0xbf];
/** A text editor saves "Unicode" like this. */
const WIDE_ENCODINGS = [
  ['utf-16le', [0xff, 0xfe]],
  ['utf-16be', [0xfe, 0xff]],
] as const;

function startsWith(bytes: Uint8Array, mark: readonly number[]): boolean {
  return mark.every((byte, at) => bytes[at] === byte);
}

/** `isUnicode` is true where a byte order mark overrules the header. */
export function readGroups(
  bytes: Uint8Array,
  progress: (done: number) => void,
): { list: GroupList; isUnicode: boolean } {
  if (isBinaryDxf(bytes)) return { list: readBinaryGroups(bytes), isUnicode: false };
  const wide = WIDE_ENCODINGS.find(([, mark]) => startsWith(bytes, mark));
  const narrow = wide ? new TextEncoder().encode(new TextDecoder(wide[0]).decode(bytes)) : bytes;
  const start = startsWith(narrow, UTF8_MARK) ? UTF8_MARK.length : 0;
  return { list: readAsciiGroups(narrow, start, progress), isUnicode: start > 0 || wide !== undefined };
}
