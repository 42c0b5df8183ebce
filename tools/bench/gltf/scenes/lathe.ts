/** A corner of an outline that is turned about the y axis. */
export type ProfilePoint = readonly [radius: number, y: number];

export interface Shape {
  /** Anticlockwise, with the radius to the right and y up, so that normals point out of the solid. */
  readonly profile: readonly ProfilePoint[];
  readonly segments: number;
  /** Flat sides, as on a box or a nut, instead of a smooth round surface. */
  readonly faceted: boolean;
}

export interface TriangleMesh {
  readonly positions: number[];
  readonly normals: number[];
  readonly indices: number[];
}

/** Turns a profile into a solid. Each edge of the profile has its own vertices, which keeps corners sharp. */
export function lathe(shape: Shape): TriangleMesh {
  const mesh: TriangleMesh = { positions: [], normals: [], indices: [] };
  for (let corner = 1; corner < shape.profile.length; corner++) {
    addBand(mesh, shape, shape.profile[corner - 1], shape.profile[corner]);
  }
  return mesh;
}

/** Adds the surface that one edge of the profile sweeps out. */
function addBand(mesh: TriangleMesh, shape: Shape, from: ProfilePoint, to: ProfilePoint): void {
  const step = (2 * Math.PI) / shape.segments;
  const length = Math.hypot(to[0] - from[0], to[1] - from[1]);
  const normalOutward = (to[1] - from[1]) / length;
  const normalUp = (from[0] - to[0]) / length;

  /** Adds the edge's two ends at an angle, and returns the index of the first. */
  const addEdge = (angle: number, normalAngle: number): number => {
    for (const [radius, y] of [from, to]) {
      mesh.positions.push(radius * Math.sin(angle), y, radius * Math.cos(angle));
      mesh.normals.push(
        normalOutward * Math.sin(normalAngle),
        normalUp,
        normalOutward * Math.cos(normalAngle),
      );
    }
    return mesh.positions.length / 3 - 2;
  };

  let right: number | undefined;
  for (let segment = 0; segment < shape.segments; segment++) {
    const [start, middle, end] = [0, 0.5, 1].map((fraction) => (segment + fraction) * step);
    const left = shape.faceted ? addEdge(start, middle) : (right ?? addEdge(start, start));
    right = addEdge(end, shape.faceted ? middle : end);
    // An end that lies on the axis sweeps out no area.
    if (from[0] > 0) mesh.indices.push(left, right, left + 1);
    if (to[0] > 0) mesh.indices.push(right, right + 1, left + 1);
  }
}
