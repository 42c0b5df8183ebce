import { gunzipSync, unzipSync } from 'fflate';
import { formatByName } from '../catalog';
import { damaged, ImportError } from '../import-error';
import { checkLimit } from '../limits';
import { StepFile } from './part21/step-file';

/** A .stpZ is zipped by the standard's account, and gzipped by FreeCAD's. */
function unpacked(bytes: Uint8Array): Uint8Array {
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
        if (formatByName(name) !== 'step' || name.startsWith('__MACOSX') || found++ > 0) return false;
        checkLimit('unpacked bytes', originalSize);
        return true;
      },
    }),
  );
  if (found !== 1)
    throw new ImportError(
      'unsupported',
      `The archive holds ${found} STEP files, not one. Unpack it, and open those.`,
    );
  return entry;
}

export function openStepFile(bytes: Uint8Array): StepFile {
  const text = unpacked(bytes);
  const start = new TextDecoder('iso-8859-1').decode(text.subarray(0, 4096)).search(/ISO-10303-21\s*;/i);
  if (start < 0) throw damaged('it does not begin with “ISO-10303-21;”, as a STEP file does');
  const file = new StepFile(text.subarray(start));
  if (/^\W*IFC/i.test(JSON.stringify(file.header('FILE_SCHEMA'))))
    throw new ImportError('unknown-format', 'It is an IFC file, which Partscope does not read.');
  return file;
}
