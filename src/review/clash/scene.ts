import { AFFINE_SIZE } from '../../geometry/affine';
import { BOX_SIZE, diagonal } from '../../geometry/box';
import { checkedIds, topsOf } from '../../model/id-lists';
import { kindOf, NONE, type Model } from '../../model/model';
import { solidOf } from '../../model/spatial/cut-solids';
import { inRanges, type Steps } from '../../model/steps';
import { boundsOfAll, childrenOf, ownerOf } from '../../model/tree';
import type { ClashRequest } from './clash';

export interface SceneMesh {
  readonly positions: Float32Array;
  readonly normals: Uint32Array;
  readonly triangles: Uint32Array;
  /** Packed features. */
  readonly faces: Float64Array | null;
  readonly precision: number;
}

/** The sets that a part is in, as bits. */
export const [IN_A, IN_B] = [1, 2];
/** The body of the meshes that enclose nothing on their own. A part's are taken together. */
const LOOSE = -1;

/** All that a check needs, as plain data. A part is a run of rows, and a row is one placed mesh. */
export interface ClashScene {
  readonly meshes: readonly SceneMesh[];
  readonly parts: {
    readonly id: Uint32Array;
    readonly sets: Uint8Array;
    /** A last entry closes the list. */
    readonly firstRow: Uint32Array;
  };
  readonly rows: {
    readonly mesh: Uint32Array;
    /** The same number for the rows of one solid, or LOOSE. */
    readonly body: Int32Array;
    readonly placement: Float64Array;
    readonly bounds: Float64Array;
  };
  readonly clearance: number;
  readonly tolerance: number;
  /** How far the rounding of placements may have moved a part. */
  readonly drift: number;
}

/** A file may hold its translations in float32. Past the cap, a model so large is sure to hold them better. */
const [FLOAT32_STEPS, MOST_DRIFT] = [2 ** -22, 5e-5];

function checkedLength(name: string, value: unknown = 0): number {
  if (typeof value !== 'number') throw new TypeError(`The ${name} is a length in metres.`);
  if (!(value >= 0 && value < Infinity))
    throw new RangeError(`The ${name} must be a finite length, 0 or more.`);
  return value;
}

function driftOf(model: Model): number {
  const extents = childrenOf(model).map((file) => {
    const box = boundsOfAll(model, [file]);
    return Math.min(Math.max(...[...box.min, ...box.max].map(Math.abs)), 2 * diagonal(box));
  });
  return Math.min(MOST_DRIFT, FLOAT32_STEPS * Math.max(0, ...extents));
}

/** Per row, the sets that it is in. */
function setsOf(model: Model, { a, b }: ClashRequest): Uint8Array {
  const sets = new Uint8Array(model.parts.count);
  const first = a ?? childrenOf(model);
  for (const [ids, bit] of [
    [first, IN_A],
    [b ?? first, IN_B],
  ] as const) {
    for (const top of topsOf(model, checkedIds(model, ids)))
      for (let row = top; row < model.parts.subtreeEnd[top]; row++) sets[row] |= bit;
  }
  return sets;
}

/** Gathers the meshes of substance that a request names. Those of one part that are in different sets count as two parts. */
export function* gatheringScene(model: Model, request: ClashRequest = {}): Steps<ClashScene> {
  const [clearance, tolerance] = [
    checkedLength('clearance', request.clearance),
    checkedLength('tolerance', request.tolerance),
  ];
  const { parts: table, definitions } = model;
  const sets = setsOf(model, request);
  const listed: number[] = [];
  yield* inRanges(table.count, (from, to) => {
    for (let row = from; row < to; row++) {
      if (!sets[row] || table.definition[row] === NONE) continue;
      const kind = kindOf(model, row);
      if (
        kind !== 'annotation' &&
        kind !== 'void' &&
        definitions[table.definition[row]].mesh.triangles.length > 0
      )
        listed.push(row);
    }
  });

  const { length } = listed;
  const meshes: SceneMesh[] = [];
  const meshOf = new Int32Array(definitions.length).fill(NONE);
  const parts = {
    id: new Uint32Array(length),
    sets: new Uint8Array(length),
    firstRow: new Uint32Array(length + 1),
  };
  const rows = {
    mesh: new Uint32Array(length),
    body: new Int32Array(length),
    placement: new Float64Array(length * AFFINE_SIZE),
    bounds: new Float64Array(length * BOX_SIZE),
  };
  let count = 0;
  yield* inRanges(length, (from, to) => {
    for (let at = from; at < to; at++) {
      const row = listed[at];
      const [owner, definition] = [ownerOf(model, row), table.definition[row]];
      if (count === 0 || parts.id[count - 1] !== owner || parts.sets[count - 1] !== sets[row]) {
        [parts.id[count], parts.sets[count], parts.firstRow[count]] = [owner, sets[row], at];
        count++;
      }
      if (meshOf[definition] === NONE) {
        const { mesh, features, precision } = definitions[definition];
        const { positions, normals, triangles } = mesh;
        meshOf[definition] =
          meshes.push({ positions, normals, triangles, faces: features?.face ?? null, precision }) - 1;
      }
      rows.mesh[at] = meshOf[definition];
      const solid = solidOf(model, row);
      rows.body[at] = solid === NONE ? LOOSE : solid;
      for (let cell = 0; cell < AFFINE_SIZE; cell++)
        rows.placement[at * AFFINE_SIZE + cell] = table.placement[row * AFFINE_SIZE + cell];
      for (let cell = 0; cell < BOX_SIZE; cell++)
        rows.bounds[at * BOX_SIZE + cell] = table.bounds[row * BOX_SIZE + cell];
    }
  });
  parts.firstRow[count] = length;
  return {
    meshes,
    parts: {
      id: parts.id.subarray(0, count),
      sets: parts.sets.subarray(0, count),
      firstRow: parts.firstRow.subarray(0, count + 1),
    },
    rows,
    clearance,
    tolerance,
    drift: driftOf(model),
  };
}
