import { compose, multiply, translation, type Affine } from '../../../../src/geometry/affine';
import { boxOfPoints, EMPTY_BOX, union } from '../../../../src/geometry/box';
import type { Vec3 } from '../../../../src/geometry/vec3';
import { lathe } from './lathe';
import type { BenchScene } from './scene';
import { SHAPE_KINDS } from './shapes';
import { between, seededRandom, type Random } from '../../random';
import { GlbWriter } from './glb-writer';

const SEED = 1;
const CELL = 0.4; // metres
const SIZES_PER_SYSTEM = 80;
const SYSTEMS = [
  { name: 'Process', color: [0.6, 0.62, 0.65] },
  { name: 'Cooling water', color: [0.12, 0.4, 0.25] },
  { name: 'Steam', color: [0.85, 0.8, 0.7] },
  { name: 'Fire water', color: [0.6, 0.12, 0.1] },
  { name: 'Fuel gas', color: [0.7, 0.5, 0.15] },
  { name: 'Instrument air', color: [0.15, 0.35, 0.55] },
];
const STATUSES = ['In service', 'In service', 'In service', 'Standby', 'Under repair', 'Planned'];

/** Each level is a grid of the next: how many along x, y and z, and how far apart in metres. */
interface Grid {
  readonly counts: Vec3;
  readonly pitch: Vec3;
}
const GROUPS: readonly (Grid & { readonly name: string })[] = [
  { name: 'Area', counts: [2, 1, Infinity], pitch: [66, 0, 34] },
  { name: 'Unit', counts: [5, 1, 2], pitch: [12, 0, 15] },
  { name: 'Skid', counts: [2, 4, 5], pitch: [4.2, 2.05, 2.2] },
];
const SKID: Grid = { counts: [10, 5, 5], pitch: [CELL, CELL, CELL] };

/** A part's axis along y, x or z, after an eighth of a turn about it that squares a box to its cell. */
const ROTATIONS = [
  [0, 0.382683, 0, 0.92388],
  [-0.270598, 0.270598, 0.653281, 0.653281],
  [0.653281, 0.270598, 0.270598, 0.653281],
];

interface Shape {
  readonly mesh: number;
  readonly triangles: number;
  readonly positions: Float32Array;
}

/**
 * Areas of 100,000 parts, in units of 10,000, on skids of 250. A part has 100 triangles on average, a name of its
 * own, and properties. If `isFlat`, the same parts lie in one list with no groups.
 */
export function plant(parts: number, isFlat = false): BenchScene {
  const random = seededRandom(SEED);
  const writer = new GlbWriter();
  const shapes = new Map<string, Shape>();
  let [placed, triangles, bounds] = [0, 0, EMPTY_BOX];

  function addPart(offset: Vec3, origin: Affine, system: number, skid: string): number {
    const kind = placed % SHAPE_KINDS.length;
    const name = `${SHAPE_KINDS[kind].name} ${system + 1}-${Math.floor(random() * SIZES_PER_SYSTEM) + 1}`;
    if (!shapes.has(name)) shapes.set(name, addShape(writer, name, kind, system, random));
    const shape = shapes.get(name)!;
    const rotation = choose(ROTATIONS, random);
    const world = multiply(origin, compose(offset, rotation, [1, 1, 1]));
    bounds = union(bounds, boxOfPoints(shape.positions, world));
    triangles += shape.triangles;
    placed++;
    return writer.addNode({
      name: `${SHAPE_KINDS[kind].name}-${placed}`,
      mesh: shape.mesh,
      translation: isFlat ? rounded([world[3], world[7], world[11]]) : offset,
      rotation,
      extras: {
        tag: `${skid}-${placed % 1000}`,
        system: SYSTEMS[system].name,
        status: choose(STATUSES, random),
      },
    });
  }

  /** Returns the nodes that lie directly in a group of this level. */
  function fill(level: number, origin: Affine, path: readonly number[]): number[] {
    const grid = GROUPS.at(level) ?? SKID;
    const system = Math.floor(random() * SYSTEMS.length);
    const nodes: number[][] = [];
    for (let cell = 0; cell < grid.counts[0] * grid.counts[1] * grid.counts[2] && placed < parts; cell++) {
      const offset = offsetIn(grid, cell);
      if (grid === SKID) {
        nodes.push([addPart(offset, origin, system, path.join('.'))]);
        continue;
      }
      const number = [...path, cell + 1];
      const children = fill(level + 1, multiply(origin, translation(offset)), number);
      const name = `${GROUPS[level].name} ${number.join('.')}`;
      nodes.push(isFlat ? children : [writer.addNode({ name, translation: offset, children })]);
    }
    return nodes.flat();
  }

  const roots = fill(0, translation([0, 0, 0]), []);
  const materials = SYSTEMS.map(({ name, color }) => ({
    name,
    pbrMetallicRoughness: { baseColorFactor: [...color, 1], metallicFactor: 0 },
  }));
  return {
    glb: writer.finish(roots, materials),
    bounds: { min: [...bounds.min], max: [...bounds.max] },
    summary: { name: isFlat ? 'flat plant' : 'plant', parts, definitions: shapes.size, triangles },
  };
}

function addShape(writer: GlbWriter, name: string, kind: number, material: number, random: Random): Shape {
  const { name: kindName, shape } = SHAPE_KINDS[kind];
  const radius = CELL * between(random, 0.42, 0.5) * (kindName === 'box' ? Math.SQRT2 : 1);
  const bore = radius * between(random, 0.3, 0.6);
  const mesh = lathe(shape({ radius, bore, halfLength: CELL * between(random, 0.44, 0.5) }));
  return {
    mesh: writer.addMesh(name, mesh, material),
    triangles: mesh.indices.length / 3,
    positions: new Float32Array(mesh.positions),
  };
}

/** Fills along x, then z, then upward. */
function offsetIn({ counts: [across, , deep], pitch }: Grid, cell: number): Vec3 {
  const row = Math.floor(cell / across);
  return rounded([(cell % across) * pitch[0], Math.floor(row / deep) * pitch[1], (row % deep) * pitch[2]]);
}

/** To the millimetre, which keeps the file's numbers short. */
function rounded([x, y, z]: Vec3): Vec3 {
  return [Math.round(x * 1000) / 1000, Math.round(y * 1000) / 1000, Math.round(z * 1000) / 1000];
}

function choose<T>(list: readonly T[], random: Random): T {
  return list[Math.floor(random() * list.length)];
}
