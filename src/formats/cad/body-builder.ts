import { packNormal } from '../../geometry/mesh/packed-normal';
import { scale, subtract, type Vec3 } from '../../geometry/vec3';
import type { DefinitionSource } from '../../model/definition';
import { packFeatures, type Feature } from '../../model/shape/features';
import type { ElementGroup } from '../../model/mesh';
import { nearOrigin } from '../near-origin';

/** The material of a face that has no style of its own. The body's or the occurrence's replaces it. */
export const INHERITED = -1;

export type FeatureShape = Omit<Feature, 'first' | 'count'>;

export const NO_AXIS = { radius: 0, second: 0, origin: [0, 0, 0], axis: [0, 0, 0] } as const;

export interface FaceTriangles {
  readonly points: readonly Vec3[];
  /** One a point, one for all, or none. */
  readonly normals: readonly Vec3[];
  readonly triangles: readonly number[];
}

/** Gathers a CAD body's faces and edges into one mesh. It takes the file's unit, and gives metres. */
export class BodyBuilder {
  readonly #positions: number[] = [];
  readonly #normals: number[] = [];
  readonly #triangles: number[] = [];
  readonly #segments: number[] = [];
  readonly #groups: ElementGroup[] = [];
  readonly #faces: Feature[] = [];
  readonly #edges: Feature[] = [];

  constructor(private readonly metres: number) {}

  /** Faces of one material should come together. Returns the number of the face's first vertex. */
  addFace(
    { points, normals, triangles }: FaceTriangles,
    turned: boolean,
    material: number,
    shape: FeatureShape,
  ): number {
    const { metres } = this;
    const base = this.#normals.length;
    const sign = turned ? -1 : 1;
    for (let at = 0; at < points.length; at++) {
      const normal = normals[at] ?? normals[0] ?? NO_AXIS.axis;
      this.#positions.push(points[at][0] * metres, points[at][1] * metres, points[at][2] * metres);
      this.#normals.push(packNormal(normal[0] * sign, normal[1] * sign, normal[2] * sign));
    }
    const [first, count] = [this.#triangles.length / 3, triangles.length / 3];
    for (let at = 0; at < triangles.length; at += 3) {
      this.#triangles.push(
        base + triangles[at],
        base + triangles[at + (turned ? 2 : 1)],
        base + triangles[at + (turned ? 1 : 2)],
      );
    }
    const joined = this.#groups.at(-1)?.material === material ? this.#groups.pop() : undefined;
    this.#groups.push({
      kind: 'triangles',
      material,
      first: joined?.first ?? first,
      count: (joined?.count ?? 0) + count,
    });
    this.#faces.push(this.#inMetres(shape, first, count, 2));
    return base;
  }

  /** `segments` are pairs of vertices. */
  addEdge(segments: readonly number[], shape: FeatureShape): void {
    this.#edges.push(this.#inMetres(shape, this.#segments.length / 2, segments.length / 2, 1));
    for (const vertex of segments) this.#segments.push(vertex);
  }

  get isEmpty(): boolean {
    return this.#triangles.length === 0;
  }

  finish(): Required<Pick<DefinitionSource, 'mesh' | 'shift' | 'features'>> & { edges: Uint32Array } {
    const { positions, shift } = nearOrigin(new Float64Array(this.#positions));
    const pack = (features: readonly Feature[]): Float64Array =>
      packFeatures(
        shift.some(Boolean)
          ? features.map((each) => ({ ...each, origin: subtract(each.origin, shift) }))
          : features,
      );
    const none = new Uint32Array(0);
    const [normals, triangles] = [new Uint32Array(this.#normals), new Uint32Array(this.#triangles)];
    return {
      mesh: { positions, normals, triangles, lines: none, points: none, paint: null, groups: this.#groups },
      shift,
      features: { face: pack(this.#faces), edge: pack(this.#edges) },
      edges: new Uint32Array(this.#segments),
    };
  }

  #inMetres(
    { type, size, radius, second, origin, axis }: FeatureShape,
    first: number,
    count: number,
    dimension: number,
  ): Feature {
    const { metres } = this;
    return {
      type,
      first,
      count,
      size: size * metres ** dimension,
      radius: radius * metres,
      second: type === 'cone' ? second : second * metres,
      origin: scale(origin, metres),
      axis,
    };
  }
}
