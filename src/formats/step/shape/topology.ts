import { Edge } from '../../../geometry/brep/edge';
import { Plane } from '../../../geometry/brep/elementary-surfaces';
import { frameAlong } from '../../../geometry/frame';
import { pointsOf, reversed, type EdgeUse, type Loop } from '../../../geometry/brep/loops';
import type { Face } from '../../../geometry/brep/shell-mesh';
import { add, cross, distance, ORIGIN, subtract, type Vec3 } from '../../../geometry/vec3';
import { BrokenEntity, type Value } from '../part21/parser';
import type { Entities } from '../part21/step-file';
import { asList, asNumber } from '../part21/values';
import { readCurve, readSurface } from './geometry';
import { readVec3 } from './placements';

/** Reads the faces of one body. Each vertex and edge is read once, and shared by all that use it. */
export class TopologyReader {
  /** Whether any face is a plain polygon, as in a faceted solid. */
  isFaceted = false;
  readonly #points = new Map<Value, Vec3>();
  readonly #edges = new Map<Value, Edge>();

  constructor(
    private readonly file: Entities,
    private readonly radians: number,
  ) {}

  face(id: Value): Face {
    const { file, radians } = this;
    if (file.typeOf(id) === 'ORIENTED_FACE') {
      const [, , inner, orientation] = file.fields(id);
      if (file.typeOf(inner) === 'ORIENTED_FACE')
        throw new BrokenEntity(`face #${id as number} is defined by itself`);
      const face = this.face(inner);
      return orientation === false
        ? { ...face, sameSense: !face.sameSense, loops: face.loops.map(reversed) }
        : face;
    }
    const [, bounds, surface, sameSense] = file.fields(id);
    const loops = asList(bounds)
      .map((bound) => this.#bound(bound))
      .filter((loop) => loop.length > 0);
    if (surface === undefined) return { loops, sameSense: true, surface: () => planeOf(loops) };
    return {
      loops,
      sameSense: sameSense !== false,
      surface: (extent) => readSurface(file, surface, radians, extent),
    };
  }

  #bound(id: Value): Loop {
    const [, loop, orientation] = this.file.fields(id);
    const type = this.file.typeOf(loop);
    if (type === 'VERTEX_LOOP') return [];
    const items = asList(this.file.fields(loop)[1]);
    const uses = type === 'POLY_LOOP' ? this.#polygon(items) : inOrder(items.map((item) => this.#use(item)));
    return orientation === false ? reversed(uses) : uses;
  }

  #use(id: Value): EdgeUse {
    const [, , , edge, orientation] = this.file.fields(id);
    return { edge: this.#edges.get(edge) ?? this.#edge(edge), forward: orientation !== false };
  }

  #edge(id: Value): Edge {
    const { file } = this;
    const [, start, end, geometry, sameSense] = file.fields(id);
    const [from, to] = [this.#point(start), this.#point(end)];
    // Most edges are lines, which their vertices alone describe.
    const found = file.typeOf(geometry) === 'LINE' ? null : readCurve(file, geometry);
    const edge =
      found && found.curve.type !== 'line'
        ? new Edge(from, to, found.curve, found.sameSense === (sameSense !== false))
        : new Edge(from, to, null);
    this.#edges.set(id, edge);
    return edge;
  }

  #polygon(ids: readonly Value[]): Loop {
    this.isFaceted = true;
    return ids.flatMap((id, at) => {
      const next = ids[(at + 1) % ids.length];
      if (id === next) return [];
      const forward = asNumber(id) < asNumber(next);
      const [low, high] = forward ? [id, next] : [next, id];
      const key = `${low as number} ${high as number}`;
      if (!this.#edges.has(key)) this.#edges.set(key, new Edge(this.#point(low), this.#point(high), null));
      return { edge: this.#edges.get(key)!, forward };
    });
  }

  /** Of a vertex, or of a bare point. */
  #point(id: Value): Vec3 {
    let point = this.#points.get(id);
    if (!point) {
      point = readVec3(this.file, this.file.typeOf(id) === 'CARTESIAN_POINT' ? id : this.file.fields(id)[1]);
      this.#points.set(id, point);
    }
    return point;
  }
}

const startOf = ({ edge, forward }: EdgeUse): Vec3 => (forward ? edge.from : edge.to);
const endOf = ({ edge, forward }: EdgeUse): Vec3 => (forward ? edge.to : edge.from);

/** Mends a loop that has an edge the wrong way round, or its edges out of order. */
function inOrder(uses: EdgeUse[]): Loop {
  for (let at = 1; at < uses.length; at++) {
    const end = endOf(uses[at - 1]);
    if (startOf(uses[at]) === end || distance(startOf(uses[at]), end) === 0) continue;
    if (endOf(uses[at]) === end) {
      uses[at] = { ...uses[at], forward: !uses[at].forward };
      continue;
    }
    let nearest = at;
    for (let other = at + 1; other < uses.length; other++) {
      if (distance(startOf(uses[other]), end) < distance(startOf(uses[nearest]), end) / 2) nearest = other;
    }
    [uses[at], uses[nearest]] = [uses[nearest], uses[at]];
  }
  return uses;
}

function planeOf(loops: readonly Loop[]): Plane {
  const polygons = loops.map(pointsOf);
  const origin = polygons[0]?.[0] ?? ORIGIN;
  const sides = polygons.flatMap((points) =>
    points.map((point, at) =>
      cross(subtract(point, origin), subtract(points[(at + 1) % points.length], origin)),
    ),
  );
  return new Plane(frameAlong(origin, sides.reduce(add, ORIGIN)));
}
