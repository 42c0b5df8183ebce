import { gunzipSync, unzipSync, type UnzipFileInfo } from 'fflate';
import { asDamage, damaged } from './import-error';
import { checkLimit, checkPacking } from './limits';

/** Deflate can pack no more bytes than this into one. */
const BEST_PACKING = 1032;
/** A header, and a trailer that ends with the unpacked size. */
const LEAST_GZIP_BYTES = 18;

export function isZip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x50 && bytes[1] === 0x4b;
}

export function isGzip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x1f && bytes[1] === 0x8b;
}

/** No more than the stated size is ever unpacked, so it is enough to check that. */
function checkStatedSize(size: number, archive: Uint8Array): void {
  checkLimit('unpacked bytes', size);
  checkPacking(size, archive.length);
}

/** The wanted entries, by name. */
export function unzip(bytes: Uint8Array, isWanted: (name: string) => boolean): Record<string, Uint8Array> {
  let size = 0;
  const measure = (entry: UnzipFileInfo): boolean => {
    // One that is not packed is copied, by its other size.
    if (isWanted(entry.name)) size += Math.max(entry.originalSize, entry.size);
    return false;
  };
  try {
    unzipSync(bytes, { filter: measure });
    checkStatedSize(size, bytes);
    return unzipSync(bytes, { filter: ({ name }) => isWanted(name) });
  } catch (error) {
    throw asDamage(error, 'its zip archive is cut short or corrupt');
  }
}

export function gunzip(bytes: Uint8Array): Uint8Array {
  const end = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const size = bytes.length < LEAST_GZIP_BYTES ? Infinity : end.getUint32(bytes.length - 4, true);
  // A file that is cut short ends with anything.
  if (size > bytes.length * BEST_PACKING) throw damaged('it is cut short');
  checkStatedSize(size, bytes);
  try {
    return gunzipSync(bytes);
  } catch (error) {
    throw asDamage(error, 'its gzip archive is cut short or corrupt');
  }
}
