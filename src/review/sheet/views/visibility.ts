import { grown } from '../../../geometry/flat/rect';
import { OccluderGrid } from '../../../geometry/hidden/occluder-grid';
import { Occluders, type Sightline } from '../../../geometry/hidden/occluders';
import { Spans } from '../../../geometry/flat/spans';
import { SILHOUETTE, viewBounds, type Projection, type ViewName } from './projection';

/** Surfaces this close, as a fraction of the scene's diagonal, touch. It is a few steps of their float32 vertices. */
export const TOUCHING = 1e-6;

/** Tells which stretches of an edge can be seen in one view. */
export class EdgeVisibility {
  /** The edge that was last tested. */
  readonly line: Sightline = {
    number: 0,
    x: NaN,
    y: NaN,
    z: NaN,
    dx: NaN,
    dy: NaN,
    dz: NaN,
    ownFirst: 0,
    ownEnd: 0,
  };
  readonly #visible = new Spans();
  readonly #grid: OccluderGrid;
  readonly #tolerance: number;

  /** Turns the projection to the view. */
  constructor(
    private readonly projection: Projection,
    view: ViewName,
  ) {
    projection.turnTo(view);
    const { min, max } = viewBounds(projection.scene, view);
    const tolerance = (this.#tolerance = projection.size * TOUCHING);
    const occluders = new Occluders(projection.points, projection.triangles, max[2] + tolerance, tolerance);
    this.#grid = new OccluderGrid(occluders, grown([min[0], min[1], max[0], max[1]], tolerance));
  }

  /** As fractions of the edge's length, until the next call. Nothing is seen of an edge that points at the viewer. */
  test(mesh: number, from: number, to: number, circle: number): Spans {
    const { line } = this;
    const { points } = this.projection;
    const visible = this.#visible;
    line.dx = points[to] - (line.x = points[from]);
    line.dy = points[to + 1] - (line.y = points[from + 1]);
    line.dz = points[to + 2] - (line.z = points[from + 2]);
    visible.length = 0;
    if (Math.abs(line.dx) + Math.abs(line.dy) < this.#tolerance / 4) return visible;
    line.ownFirst = circle === SILHOUETTE ? this.projection.firstPointOf(mesh) : 0;
    line.ownEnd = circle === SILHOUETTE ? this.projection.firstPointOf(mesh + 1) : 0;
    line.number++;
    visible.reset();
    this.#grid.hide(line, visible);
    return visible;
  }
}
