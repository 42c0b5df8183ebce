import { damaged } from '../../import-error';
import { COMMENT, GroupList, LAST_CODE, VALUE, VALUE_TYPES } from './group-list';

const SENTINEL = 'AutoCAD Binary DXF\r\n\x1a\0';
/** Where codes take one byte, this one says that the true code follows in two. */
const LONG_CODE = 255;
/** By type of value; of a chunk, the byte that gives its length. */
const VALUE_SIZES = [0, 1, 1, 2, 4, 8, 8];

export function isBinaryDxf(bytes: Uint8Array): boolean {
  return String.fromCharCode(...bytes.subarray(0, 18)) === SENTINEL.slice(0, 18);
}

export function readBinaryGroups(bytes: Uint8Array): GroupList {
  const list = new GroupList(bytes);
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  let at = SENTINEL.length;
  // The first code is 0, so the byte after it is 0 only if codes take two bytes.
  const hasShortCodes = bytes[at + 1] !== 0;
  while (at + 3 <= bytes.length && !list.isWhole) {
    let code = hasShortCodes ? bytes[at++] : LONG_CODE;
    if (code === LONG_CODE) {
      code = view.getUint16(at, true);
      at += 2;
    }
    if (code > LAST_CODE) throw damaged(`byte ${at - 2} should start a group code, but gives ${code}`);
    const type = VALUE_TYPES[code];
    let end = at + VALUE_SIZES[type];
    if (type === VALUE.text) {
      while (end < bytes.length && bytes[end] !== 0) end++;
      if (code !== COMMENT) list.addText(code, at, end);
      end++;
    } else if (end > bytes.length) break;
    else if (type === VALUE.chunk) list.addText(code, at + 1, (end += bytes[at]));
    else {
      const group = list.add(code);
      list.numbers[group] = numberAt(view, at, type);
    }
    at = end;
  }
  return list;
}

function numberAt(view: DataView, at: number, type: number): number {
  if (type === VALUE.float) return view.getFloat64(at, true);
  if (type === VALUE.int16) return view.getInt16(at, true);
  if (type === VALUE.int32) return view.getInt32(at, true);
  return type === VALUE.flag ? view.getUint8(at) : Number(view.getBigInt64(at, true));
}
