import { compose, IDENTITY, multiply, transformPoint } from '../../src/geometry/affine';
import { assembling, placeFiles } from '../../src/model/files/open-files';
import { atOnce } from '../../src/model/steps';
import { CHANGE_KINDS } from '../../src/review/compare/change';
import { comparing } from '../../src/review/compare/compare';
import { mappingDeviation } from '../../src/review/compare/deviation-map';
import { reconcile } from '../../src/review/compare/reconcile';
import { Gltf } from './gltf';
import { read } from './models';

export const NO_CHANGE = { added: [], removed: [], moved: [], reshaped: [], changed: [] };

/** `names` has the sorted names of each kind of change, each as `label` puts it. */
export function compareModels(old, next, label = (model, row) => model.parts.name[row]) {
  const files = placeFiles(reconcile(old, next));
  const model = atOnce(assembling(files));
  const revisions = files.map(({ root }) => ({ model, root }));
  const { changes, unchanged } = atOnce(comparing(...revisions));
  const namesOf = (kind) =>
    changes
      .filter(({ kinds }) => kinds.includes(kind))
      .map(({ before, after }) => label(model, after ?? before));
  return {
    changes,
    unchanged,
    names: Object.fromEntries(CHANGE_KINDS.map((kind) => [kind, namesOf(kind).sort()])),
    mapOf: (change) => atOnce(mappingDeviation(...revisions, change)),
  };
}

export async function compareFiles(old, next, extension = 'glb', label = undefined) {
  const [first, second = first] = extension.split(' ');
  return compareModels(await read(old, {}, `old.${first}`), await read(next, {}, `new.${second}`), label);
}

/** Turns about an axis of length 1, and then moves. */
export function pose(at = [0, 0, 0], axis = [0, 0, 1], angle = 0) {
  return compose(at, [...axis.map((value) => value * Math.sin(angle / 2)), Math.cos(angle / 2)], [1, 1, 1]);
}

/** A shape of tests/support/meshes, with its vertices transformed. */
export const transformed = ({ vertices, faces }, m) => ({
  vertices: vertices.map((at) => transformPoint(m, at)),
  faces,
});

/** Each face is a fan, which starts at corner `start`. */
function meshOf({ vertices, faces }, start) {
  const fanOf = (face) => {
    const corner = (at) => face[(at + start) % face.length];
    return face.slice(2).flatMap((_, at) => [corner(0), corner(at + 1), corner(at + 2)]);
  };
  return { positions: vertices.flat(), indices: faces.flatMap(fanOf) };
}

/** The same shape, with its vertices and faces in the opposite order. */
export function reordered({ vertices, faces }) {
  return {
    vertices: vertices.toReversed(),
    faces: faces.toReversed().map((face) => face.map((at) => vertices.length - 1 - at)),
  };
}

/**
 * A GLB of parts, each `{ name, shape, pose, group, color, extras }`. `unit` is that of the meshes, in metres, `isBaked`
 * puts each pose into its vertices, and `fanStart` gives the faces other diagonals.
 */
export function assemblyOf(parts, { root = 'Machine', unit = 1, isBaked = false, fanStart = 0 } = {}) {
  const [gltf, meshes, groups] = [new Gltf(), new Map(), new Map()];
  const scaling = (k) => [k, 0, 0, 0, 0, k, 0, 0, 0, 0, k, 0];
  for (const { name, shape, pose: m = IDENTITY, group = '', color = [0.5, 0.5, 0.5], extras } of parts) {
    const stored = transformed(shape, multiply(scaling(1 / unit), isBaked ? m : IDENTITY));
    const key = JSON.stringify([stored, color]);
    if (!meshes.has(key)) meshes.set(key, gltf.mesh({ ...meshOf(stored, fanStart), color }));
    const placed = multiply(isBaked ? IDENTITY : m, scaling(unit));
    const matrix = [0, 1, 2, 3].flatMap((at) => [
      placed[at],
      placed[4 + at],
      placed[8 + at],
      at === 3 ? 1 : 0,
    ]);
    groups.set(group, [
      ...(groups.get(group) ?? []),
      gltf.node({ name, mesh: meshes.get(key), matrix, extras }),
    ]);
  }
  const children = [...groups].flatMap(([name, nodes]) =>
    name ? gltf.node({ name, children: nodes }) : nodes,
  );
  gltf.node({ name: root, children });
  return gltf.glb();
}
