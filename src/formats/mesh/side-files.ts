import type { ReadContext } from '../format';
import { messageOf } from '../import-error';
import { isPastLimit } from '../limits';
import { baseName, resolvePath } from '../references';
import type { MeshModel } from './mesh-model';

/** Where to look for a file that the one at `from` names. A path on its author's own disk leaves only the name. */
export function placesToLook(written: string, from = ''): string[] {
  const path = written.replace(/^"(.*)"$/, '$1').replaceAll('\\', '/');
  const isAbsolute = /^(\/|[a-z]+:)/i.test(path);
  return [...new Set([...(isAbsolute ? [] : [path]), baseName(path)].map((each) => resolvePath(from, each)))];
}

/** Reads the libraries and textures that a mesh file names. One that is missing becomes a warning. */
export class SideFiles {
  readonly #images = new Map<string, Promise<number | null>>();

  constructor(
    private readonly context: ReadContext,
    private readonly model: MeshModel,
  ) {}

  /** `loss` says what the user goes without, such as "A texture is left out." */
  async read(places: readonly string[], loss: string): Promise<{ path: string; bytes: Uint8Array } | null> {
    const reasons: string[] = [];
    for (const path of places) {
      try {
        return { path, bytes: await this.context.readReference(path) };
      } catch (error) {
        if (isPastLimit(error)) throw error;
        reasons.push(messageOf(error));
      }
    }
    this.model.warn(`${loss} It needs ${places[0]}, but ${reasons[0]}.`);
    return null;
  }

  /** The number of the model's image. Each is read once. */
  image(places: readonly string[]): Promise<number | null> {
    if (!this.#images.has(places[0])) {
      const reading = this.read(places, 'A texture is left out.');
      this.#images.set(
        places[0],
        reading.then((file) => file && this.model.images.push({ name: file.path, encoded: file.bytes }) - 1),
      );
    }
    return this.#images.get(places[0])!;
  }
}
