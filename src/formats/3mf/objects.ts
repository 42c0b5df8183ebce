import type { Affine } from '../../geometry/affine';
import { damaged } from '../import-error';
import { checkLimit } from '../limits';
import { checkedIndices, VertexPool } from '../mesh/mesh-data';
import type { MeshModel } from '../mesh/mesh-model';
import { partName, type Archive } from './archive';
import { ModelPart, type ObjectResource, type Use } from './model-part';
import { Paints, UNPAINTED, type Paint } from './paints';
import { textOf } from './xml';

/** An object with all that it refers to found. It is made once for each colour that it is used in. */
export interface ResolvedObject {
  readonly id: number;
  readonly name: string;
  readonly properties: Readonly<Record<string, string>>;
  readonly definition: number | undefined;
  readonly components: readonly Placed[];
  readonly isIncomplete: boolean;
  /** The most rows that one use of it takes, and how deeply they nest. */
  readonly rows: number;
  readonly depth: number;
}

export interface Placed {
  readonly object: ResolvedObject;
  readonly transform: Affine;
  readonly properties: Readonly<Record<string, string>>;
}

interface OpenPart {
  readonly path: string;
  readonly part: ModelPart;
  readonly paints: Paints;
}

/** Follows uses to their objects, across the model parts of a package. */
export class Objects {
  readonly #parts = new Map<string, OpenPart>();
  /** By part, id and colour. Null while its components are being followed. */
  readonly #resolved = new Map<string, ResolvedObject | null>();
  readonly #firstDefinitions = new Map<ObjectResource, number>();

  constructor(
    private readonly archive: Archive,
    private readonly model: MeshModel,
    private readonly progress: (bytes: number) => void,
  ) {}

  partAt(path: string): OpenPart {
    const name = partName(path);
    if (!this.#parts.has(name)) {
      const bytes = this.archive.find(path);
      if (!bytes) throw damaged(`it needs ${path}, which is not in the archive`);
      const part = new ModelPart(bytes, path, this.progress);
      this.#parts.set(name, { path, part, paints: new Paints(part, this.archive, this.model) });
    }
    return this.#parts.get(name)!;
  }

  place(
    { objectId, path, transform, properties }: Use,
    from: OpenPart,
    level = 0,
    inherited = UNPAINTED,
  ): Placed {
    checkLimit('levels of nesting', level);
    const home = path ? this.partAt(path) : from;
    const source = home.part.objects.get(objectId);
    if (!source) throw damaged(`it uses object ${objectId}, which ${home.path} does not define`);
    const paint = home.paints.usualOf(source, inherited);
    const key = [home.path, objectId, paint.material, paint.color].join();
    if (!this.#resolved.has(key)) {
      checkLimit('parts', this.#resolved.size);
      this.#resolved.set(key, null);
      this.#resolved.set(key, this.#resolve(objectId, source, home, level, paint));
    }
    const object = this.#resolved.get(key);
    if (!object) throw damaged(`object ${objectId} contains itself`);
    return { object, transform, properties };
  }

  #resolve(id: number, source: ObjectResource, home: OpenPart, level: number, paint: Paint): ResolvedObject {
    const { name: written, type = 'model' } = source.attributes;
    const name = textOf(written);
    const components = source.components.map((use) => this.place(use, home, level + 1, paint));
    const rows = components.reduce((sum, { object }) => sum + object.rows, 1);
    const depth = components.reduce((most, { object }) => Math.max(most, object.depth + 1), 0);
    checkLimit('parts', rows);
    checkLimit('levels of nesting', depth);

    const label = name ? `“${name}”` : `Object ${id}`;
    const hasMesh = source.triangles.length > 0;
    if (source.unread)
      this.model.warn(`${label} is incomplete, since Partscope does not read ${source.unread}.`);
    else if (!hasMesh && components.length === 0) this.model.warn(`${label} holds no geometry.`);
    return {
      id,
      name,
      properties: type === 'model' ? source.properties : { Type: type, ...source.properties },
      definition: hasMesh ? this.#define(name, source, home.paints, paint) : undefined,
      components,
      isIncomplete: source.unread !== undefined,
      rows,
      depth,
    };
  }

  #define(name: string, source: ObjectResource, paints: Paints, usual: Paint): number {
    const coordinates = source.coordinates.values;
    const triangles = checkedIndices(source.triangles.values, coordinates.length / 3);
    const data = {
      ...new VertexPool(coordinates).take({ triangles }),
      triangles,
      ...paints.of(source, usual),
    };
    const first = this.#firstDefinitions.get(source);
    const definition = this.model.define(name, data, first);
    this.#firstDefinitions.set(source, first ?? definition);
    return definition;
  }
}
