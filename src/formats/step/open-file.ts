import { gunzipSync, unzipSync } from 'fflate';
import { formatByName, FORMATS } from '../catalog';
import { damaged, ImportError } from '../import-error';
import { checkLimit } from '../limits';
import { StepFile } from './part21/step-file';

type Part21Format = 'step' | 'ifc';

/** A .stpZ is zipped by the standard's account, and gzipped by FreeCAD's. */
function unpacked(bytes: Uint8Array, format: Part21Format): Uint8Array {
  if (bytes[0] === 0x1f && bytes[1] === 0x8b) {
    // It ends with its size, and no more than that is unpacked. A file that is cut short ends with anything.
    const size = new DataView(bytes.buffer, bytes.byteOffset).getUint32(bytes.length - 4, true);
    if (size > bytes.length * 1032) throw damaged('it is cut short');
    checkLimit('unpacked bytes', size);
    return gunzipSync(bytes);
  }
  if (bytes[0] !== 0x50 || bytes[1] !== 0x4b) return bytes;
  let found = 0;
  const [entry] = Object.values(
    unzipSync(bytes, {
      filter: ({ name, originalSize }) => {
        if (formatByName(name) !== format || name.startsWith('__MACOSX') || found++ > 0) return false;
        checkLimit('unpacked bytes', originalSize);
        return true;
      },
    }),
  );
  if (found !== 1)
    throw new ImportError(
      'unsupported',
      `The archive holds ${found} ${FORMATS[format].name} files, not one. Unpack it, and open those.`,
    );
  return entry;
}

/** STEP and IFC are written in the same way, and differ only in their schemas. */
export function openPart21(bytes: Uint8Array, format: Part21Format): StepFile {
  const text = unpacked(bytes, format);
  const start = new TextDecoder('iso-8859-1').decode(text.subarray(0, 4096)).search(/ISO-10303-21\s*;/i);
  if (start < 0) throw damaged(`it does not begin with “ISO-10303-21;”, as ${FORMATS[format].name} files do`);
  // A plain view, since slicing one of Node's Buffers is several times slower.
  return new StepFile(new Uint8Array(text.buffer, text.byteOffset + start, text.length - start));
}

export function isIfc(file: StepFile): boolean {
  return /^\W*IFC/i.test(JSON.stringify(file.header('FILE_SCHEMA')));
}
