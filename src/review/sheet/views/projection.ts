import { AFFINE_SIZE, multiply, translation, type Affine } from '../../../geometry/affine';
import { boxOfPoints, centre, corners, diagonal, type Box } from '../../../geometry/box';
import { cross, normalize, scale, vec3At, type Vec3 } from '../../../geometry/vec3';
import type { SheetScene } from '../sheet-request';
import { findShapeEdges, FOLD_SIZE, SHARP_SIZE, type ShapeEdges } from './shape-edges';

export const VIEW_NAMES = ['front', 'top', 'right'] as const;
export type ViewName = (typeof VIEW_NAMES)[number];

/** The world directions that point right and up in each view. glTF faces +Z with Y up, and CAD faces -Y with Z up. */
// prettier-ignore
const VIEW_AXES: Record<SheetScene['upAxis'], Record<ViewName, readonly [right: Vec3, up: Vec3]>> = {
  y: { front: [[1, 0, 0], [0, 1, 0]], top: [[1, 0, 0], [0, 0, -1]], right: [[0, 0, -1], [0, 1, 0]] },
  z: { front: [[1, 0, 0], [0, 0, 1]], top: [[1, 0, 0], [0, 1, 0]], right: [[0, 1, 0], [0, 0, 1]] },
};

/** A triangle whose normal is this near to square with the line of sight is seen edge on. */
const EDGE_ON = 1e-4;

/** From the world to a view: x to the right, y up and z toward the viewer, from the middle of the scene. */
export function viewTransform({ upAxis, bounds }: SheetScene, view: ViewName): Affine {
  const [right, up] = VIEW_AXES[upAxis][view];
  return multiply([...right, 0, ...up, 0, ...cross(right, up), 0], translation(scale(centre(bounds), -1)));
}

export function viewBounds(scene: SheetScene, view: ViewName): Box {
  return boxOfPoints(new Float64Array(corners(scene.bounds).flat()), viewTransform(scene, view));
}

/** Stands for the circle of an edge that is no edge of the shape, but only where it turns away from the viewer. */
export const SILHOUETTE = -2;

/** Is given where an edge's ends start in `points`, and its number in `circles`, or NONE or SILHOUETTE. */
export type EdgeVisitor = (from: number, to: number, circle: number) => void;

/** All the meshes of a scene as one, in the coordinates of one view at a time. */
export class Projection {
  readonly points: Float64Array;
  readonly triangles: Uint32Array;
  readonly size: number;
  readonly #edges: readonly ShapeEdges[];
  readonly #firstVertex: Uint32Array;
  #toView!: Affine;

  constructor(readonly scene: SheetScene) {
    const meshes = Array.from(scene.shape, (shape) => scene.shapes[shape]);
    this.size = diagonal(scene.bounds);
    this.#edges = scene.shapes.map(findShapeEdges);
    this.#firstVertex = new Uint32Array(meshes.length + 1);
    this.triangles = new Uint32Array(meshes.reduce((sum, { triangles }) => sum + triangles.length, 0));
    let filled = 0;
    meshes.forEach(({ positions, triangles }, mesh) => {
      const first = this.#firstVertex[mesh];
      for (let at = 0; at < triangles.length; at++) this.triangles[filled + at] = first + triangles[at];
      filled += triangles.length;
      this.#firstVertex[mesh + 1] = first + positions.length / 3;
    });
    this.points = new Float64Array(this.#firstVertex[meshes.length] * 3);
  }

  turnTo(view: ViewName): void {
    const { scene, points } = this;
    this.#toView = viewTransform(scene, view);
    scene.shape.forEach((shape, mesh) => {
      const { positions } = scene.shapes[shape];
      const [xx, xy, xz, dx, yx, yy, yz, dy, zx, zy, zz, dz] = this.placementOf(mesh);
      for (let at = 0, to = this.#firstVertex[mesh] * 3; at < positions.length; at += 3, to += 3) {
        points[to] = xx * positions[at] + xy * positions[at + 1] + xz * positions[at + 2] + dx;
        points[to + 1] = yx * positions[at] + yy * positions[at + 1] + yz * positions[at + 2] + dy;
        points[to + 2] = zx * positions[at] + zy * positions[at + 1] + zz * positions[at + 2] + dz;
      }
    });
  }

  /** From a mesh's own coordinates to the view's. */
  placementOf(mesh: number): Affine {
    return multiply(
      this.#toView,
      this.scene.placement.subarray(mesh * AFFINE_SIZE, (mesh + 1) * AFFINE_SIZE),
    );
  }

  /** Where a mesh's vertices start in `points`, which is where those of the one before end. */
  firstPointOf(mesh: number): number {
    return this.#firstVertex[mesh] * 3;
  }

  edgesOf(mesh: number): ShapeEdges {
    return this.#edges[this.scene.shape[mesh]];
  }

  /** The line of sight in a mesh's own coordinates: the direction that its placement maps to no x and no y. */
  sightIn(mesh: number): Vec3 {
    const placement = this.placementOf(mesh);
    return normalize(cross(vec3At(placement, 0), vec3At(placement, 4)));
  }

  /** Visits a mesh's sharp edges and its silhouette, hidden or not. */
  forEachEdge(mesh: number, visit: EdgeVisitor): void {
    const { sharp, folds, normals } = this.edgesOf(mesh);
    const first = this.#firstVertex[mesh];
    for (let at = 0; at < sharp.length; at += SHARP_SIZE)
      visit((first + sharp[at]) * 3, (first + sharp[at + 1]) * 3, sharp[at + 2]);

    const [x, y, z] = this.sightIn(mesh);
    for (let at = 0; at < folds.length; at += FOLD_SIZE) {
      const a = folds[at + 2] * 3;
      const b = folds[at + 3] * 3;
      const mine = normals[a] * x + normals[a + 1] * y + normals[a + 2] * z;
      const theirs = (normals[b] * x + normals[b + 1] * y + normals[b + 2] * z) * folds[at + 4];
      // One triangle faces to or from the viewer, and the other does not face the same way. NaN passes neither test.
      const high = Math.max(mine, theirs);
      const low = Math.min(mine, theirs);
      if ((high > EDGE_ON && low <= EDGE_ON) || (low < -EDGE_ON && high >= -EDGE_ON))
        visit((first + folds[at]) * 3, (first + folds[at + 1]) * 3, SILHOUETTE);
    }
  }
}
