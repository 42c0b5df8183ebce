import { isZip, unzip } from '../archives';
import { damaged, ImportError } from '../import-error';
import { foldName, referenceToPath, resolvePath } from '../references';
import { readXml, textOf } from './xml';

const USUAL_ROOT = '3D/3dmodel.model';
/** A slicer's toolpaths can be far larger than its model. */
const NOT_NEEDED = /\.(gcode|pdf|mp4)$/i;

/** The parts of a 3MF package, whose names are alike in any letter case. */
export class Archive {
  readonly #parts: Map<string, Uint8Array>;

  constructor(bytes: Uint8Array) {
    if (!isZip(bytes))
      throw new ImportError('unknown-format', 'It is not a 3MF file: it is not a zip archive.');
    const entries = Object.entries(unzip(bytes, (name) => !NOT_NEEDED.test(name)));
    this.#parts = new Map(entries.map(([name, part]) => [partName(name), part]));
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
