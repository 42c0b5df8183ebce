import type { Vec3 } from '../../../geometry/vec3';
import type { FaceTriangles } from '../../cad/body-builder';
import { usedVertices } from '../../cad/used-vertices';
import { BrokenEntity, type Value } from '../part21/parser';
import type { Entities } from '../part21/step-file';
import { asList, asNumbers } from '../part21/values';
import { asVec3 } from './placements';

/** Reads the triangles and lines that AP242 stores ready-made. Many faces may share one list of coordinates. */
export class TessellationReader {
  readonly #lists = new Map<Value, Vec3[]>();

  constructor(private readonly file: Entities) {}

  triangles(id: Value): FaceTriangles {
    const type = this.file.typeOf(id);
    const args = this.file.args(id);
    // A face has a link to its geometry here, which a surface set lacks.
    const [indices, first, second] = args.slice(type.endsWith('FACE') ? 5 : 4);
    const corners = type.startsWith('COMPLEX')
      ? [
          ...asList(first).flatMap((strip) => unroll(asNumbers(strip), false)),
          ...asList(second).flatMap((fan) => unroll(asNumbers(fan), true)),
        ]
      : asList(first).flatMap(asNumbers);
    const [all, chosen, normals] = [
      this.#coordinates(args[1]),
      asNumbers(indices),
      asList(args[3]).map(asVec3),
    ];
    const { used, renumbered } = usedVertices(corners);
    return {
      points: used.map((corner) => pointIn(all, chosen.length > 0 ? pointIn(chosen, corner) : corner)),
      normals: normals.length > 1 ? used.map((corner) => pointIn(normals, corner)) : normals,
      triangles: renumbered.slice(0, corners.length - (corners.length % 3)),
    };
  }

  polylines(id: Value): Vec3[][] {
    const [, coordinates, strips] = this.file.args(id);
    const all = this.#coordinates(coordinates);
    return asList(strips).map((strip) => asNumbers(strip).map((number) => pointIn(all, number)));
  }

  #coordinates(id: Value): Vec3[] {
    if (!this.#lists.has(id)) this.#lists.set(id, asList(this.file.args(id)[2]).map(asVec3));
    return this.#lists.get(id)!;
  }
}

/** STEP counts from 1. */
function pointIn<Point>(points: readonly Point[], number: number): Point {
  if (number - 1 in points) return points[number - 1];
  throw new BrokenEntity(`a mesh with ${points.length} points refers to point ${number}`);
}

function unroll(run: readonly number[], isFan: boolean): number[] {
  return run.slice(2).flatMap((last, at) => {
    const triangle = isFan ? [run[0], run[at + 1], last] : [run[at + (at % 2)], run[at + 1 - (at % 2)], last];
    return new Set(triangle).size === 3 ? triangle : [];
  });
}
