import { basisLooking, project, rayThrough } from '../../src/geometry/view';
import { subtract } from '../../src/geometry/vec3';
import { asRead } from '../../src/model/files/open-files';
import { castRay } from '../../src/model/spatial/raycast';
import { Workspace } from '../../src/model/workspace';
import { infoOf, textOf } from '../../src/review/measure/describe';
import { Measurements } from '../../src/review/measure/measurements';
import { pickFor } from '../../src/review/measure/requests';
import { snapAt } from '../../src/review/measure/snapping/snap';
import { nameOfTarget } from '../../src/review/measure/target';
import { wantsAfter } from '../../src/review/measure/wants';
import { trianglesOf } from './meshes';
import { idOf, read } from './models';

export const metres = (millimetres) => millimetres.map((value) => value / 1000);

/** An open file with its measurements. Places that are given to it are in `unit` metres, and so are its lengths. */
export async function bench(bytes, fileName, unit = 0.001) {
  const workspace = new Workspace();
  workspace.replace([asRead(await read(bytes, {}, fileName))]);
  const measurements = new Measurements(workspace);
  const inWorld = (point) => point.map((value) => value * unit);
  const id = (name) => idOf(workspace.model, name);
  return {
    workspace,
    measurements,
    id,
    /** The vertex, midpoint, centre, edge or face that is nearest to a place. */
    at: (snap, near, name) => ({ snap, near: inWorld(near), part: name ? id(name) : 0 }),
    take(kind, ...requests) {
      const measured = measurements.add(
        kind,
        requests.map((request) => pickFor(workspace.model, request)),
      );
      const info = infoOf(workspace.model, measured);
      const value = kind === 'angle' ? (info.value * 180) / Math.PI : info.value / unit;
      return { ...info, value, text: textOf(workspace, measured, 'mm').text };
    },
    /** Points some pixels beside a place, in an orthographic view of `zoom` pixels to a unit. */
    snap(place, { from = [0, 0, 1], beside = [0, 0], zoom = 10, kind = 'distance' } = {}) {
      const point = inWorld(place);
      const basis = basisLooking(subtract([0, 0, 0], from), from[0] || from[1] ? [0, 0, 1] : [0, 1, 0]);
      const view = {
        ...basis,
        eye: point,
        orthographic: true,
        pixelScale: unit / zoom,
        near: -500 * unit,
        far: 500 * unit,
        width: 800,
        height: 600,
        pixelRatio: 1,
      };
      const { x, y } = project(view, point);
      const at = { x: x + beside[0], y: y + beside[1] };
      const ray = rayThrough(view, at);
      const [hit] = castRay(workspace.index, ray);
      const under = hit ? { mesh: hit.part, point: hit.point, isOnFace: hit.face !== null } : null;
      const pick = snapAt(
        workspace.model,
        workspace.index,
        { view, at, ray, scale: 1 },
        under,
        wantsAfter(kind, []),
      );
      return (
        pick && {
          pick,
          name: nameOfTarget(pick.target),
          point: pick.target.point.map((value) => value / unit),
        }
      );
    },
  };
}

/** A STEP cylinder along Z, from the origin. With a `bore`, a tube. */
export function rod(step, radius, height, bore = 0) {
  const { add } = step;
  const rimsOf = (size) =>
    [0, height].map((z) => {
      const vertex = add`VERTEX_POINT('',${step.point([size, 0, z])})`;
      return add`EDGE_CURVE('',${vertex},${vertex},${add`CIRCLE('',${step.frame({ at: [0, 0, z] })},${size})`},.T.)`;
    });
  const bound = (edge, forward) =>
    add`FACE_BOUND('',${add`EDGE_LOOP('',(${add`ORIENTED_EDGE('',*,*,${edge},${forward})`}))`},.T.)`;
  const walls = [radius, ...(bore ? [bore] : [])].map((size, at) => ({
    size,
    rims: rimsOf(size),
    isOuter: at === 0,
  }));
  const faces = [
    ...[0, 1].map((end) => {
      const plane = add`PLANE('',${step.frame({ at: [0, 0, end * height], axis: [0, 0, end ? 1 : -1] })})`;
      return add`ADVANCED_FACE('',${walls.map(({ rims, isOuter }) => bound(rims[end], isOuter === (end === 1)))},${plane},.T.)`;
    }),
    ...walls.map(({ size, rims, isOuter }) => {
      const surface = add`CYLINDRICAL_SURFACE('',${step.frame()},${size})`;
      return add`ADVANCED_FACE('',${[bound(rims[0], isOuter), bound(rims[1], !isOuter)]},${surface},${isOuter})`;
    }),
  ];
  return add`MANIFOLD_SOLID_BREP('',${add`CLOSED_SHELL('',${faces})`})`;
}

/** A meshed tube along Z. Its top rim may be turned by a share of one side, so that its wall has no flat strips. */
export function tube(sides, radius, bore, height, twist = 0) {
  const ring = (size, z) =>
    Array.from({ length: sides }, (_, at) => {
      const angle = (2 * Math.PI * (at + (z ? twist : 0))) / sides;
      return [size * Math.cos(angle), size * Math.sin(angle), z];
    });
  const vertices = [ring(radius, 0), ring(radius, height), ring(bore, height), ring(bore, 0)].flat();
  const faces = [0, 1, 2, 3].flatMap((from) =>
    Array.from({ length: sides }, (_, at) => {
      const [to, next] = [(from + 1) % 4, (at + 1) % sides];
      const [a, b, c, d] = [from * sides + at, from * sides + next, to * sides + next, to * sides + at];
      return from === 0 ? [b, c, d, a] : [a, b, c, d];
    }),
  );
  return { vertices, faces };
}

/** As a primitive for `Gltf`. */
export const primitiveOf = (shape) => ({
  positions: shape.vertices.flat(),
  indices: trianglesOf(shape).flat(),
});
