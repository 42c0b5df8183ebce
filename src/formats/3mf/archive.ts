import { unzipSync, type UnzipFileInfo } from 'fflate';
import { damaged, ImportError, messageOf } from '../import-error';
import { checkLimit } from '../limits';
import { foldName, referenceToPath, resolvePath } from '../references';
import { readXml, textOf } from './xml';

const USUAL_ROOT = '3D/3dmodel.model';
/** A slicer's toolpaths can be far larger than its model. */
const NOT_NEEDED = /\.(gcode|pdf|mp4)$/i;
/** One under this many bytes is quick to unpack, however well it is packed. */
const SMALL_ARCHIVE = 2 ** 18;

/** The parts of a 3MF package, whose names are alike in any letter case. */
export class Archive {
  readonly #parts: Map<string, Uint8Array>;

  constructor(bytes: Uint8Array) {
    if (bytes[0] !== 0x50 || bytes[1] !== 0x4b)
      throw new ImportError('unknown-format', 'It is not a 3MF file: it is not a zip archive.');
    let unpacked = 0;
    const isNeeded = ({ name }: UnzipFileInfo): boolean => !NOT_NEEDED.test(name);
    // This pass only reads the list of parts.
    unzip(bytes, (part) => {
      if (isNeeded(part)) unpacked += part.originalSize;
      return false;
    });
    checkLimit('unpacked bytes', unpacked);
    checkLimit('bytes unpacked from each byte', unpacked / Math.max(bytes.length, SMALL_ARCHIVE));
    this.#parts = new Map(
      Object.entries(unzip(bytes, isNeeded)).map(([name, part]) => [partName(name), part]),
    );
  }

  find(path: string): Uint8Array | undefined {
    return this.#parts.get(partName(path));
  }

  /** Of all its model parts together. */
  get modelBytes(): number {
    return [...this.#parts].reduce(
      (sum, [name, part]) => sum + (name.endsWith('.model') ? part.length : 0),
      0,
    );
  }

  /** The path of the model part that has the build. */
  rootModel(): string {
    const relations = this.find('_rels/.rels');
    const targets: string[] = [];
    if (relations) {
      readXml(relations, '_rels/.rels', {
        open: (_, { Type, Target }) => void (Type?.endsWith('/3dmodel') && targets.push(textOf(Target))),
      });
    }
    const root = [...targets, USUAL_ROOT].find((path) => this.find(path));
    if (root === undefined) throw damaged('the archive holds no 3D model part');
    return root;
  }
}

/** The same for every way of writing one part's path. */
export function partName(path: string): string {
  return foldName(resolvePath('', referenceToPath(path)));
}

function unzip(bytes: Uint8Array, filter: (part: UnzipFileInfo) => boolean): Record<string, Uint8Array> {
  try {
    return unzipSync(bytes, { filter });
  } catch (error) {
    throw damaged(`its zip archive is cut short or corrupt (${messageOf(error)})`);
  }
}
