import type { Point, Ref, StepWriter } from './writer';

export interface Bore {
  readonly x: number;
  readonly y: number;
  readonly radius: number;
}

export interface PlateRefs {
  readonly solid: Ref;
  /** The bottom, the top, the four sides, and then each bore. */
  readonly faces: readonly Ref[];
}

/** A box from the origin to `size`, with bores through it along Z. */
export function plate(step: StepWriter, size: Point, bores: readonly Bore[] = [], name = ''): PlateRefs {
  const { add } = step;
  const cornerAt = (corner: number): Point => [
    corner & 1 ? size[0] : 0,
    corner & 2 ? size[1] : 0,
    corner & 4 ? size[2] : 0,
  ];
  const between = (from: number, to: number): Point => {
    const along = (axis: number): number => ((to >> axis) & 1) - ((from >> axis) & 1);
    return [along(0), along(1), along(2)];
  };
  const vertices = Array.from(
    { length: 8 },
    (_, corner) => add`VERTEX_POINT('',${step.point(cornerAt(corner))})`,
  );
  const edges = new Map<string, Ref>();
  const use = (edge: Ref, forward: boolean): Ref => add`ORIENTED_EDGE('',*,*,${edge},${forward})`;
  const bound = (uses: readonly Ref[]): Ref => add`FACE_BOUND('',${add`EDGE_LOOP('',${uses})`},.T.)`;

  function side(from: number, to: number): Ref {
    const [low, high] = [Math.min(from, to), Math.max(from, to)];
    if (!edges.has(`${low}${high}`)) {
      const line = add`LINE('',${step.point(cornerAt(low))},${add`VECTOR('',${step.direction(between(low, high))},1.)`})`;
      edges.set(`${low}${high}`, add`EDGE_CURVE('',${vertices[low]},${vertices[high]},${line},.T.)`);
    }
    return use(edges.get(`${low}${high}`)!, from < to);
  }

  function flatFace(corners: readonly number[], axis: Point, holes: readonly Ref[] = []): Ref {
    const frame = step.frame({ at: cornerAt(corners[0]), axis, towardX: between(corners[0], corners[1]) });
    const rim = bound(corners.map((corner, at) => side(corner, corners[(at + 1) % 4])));
    return add`ADVANCED_FACE('',${[rim, ...holes]},${add`PLANE('',${frame})`},.T.)`;
  }

  const rims = bores.map(({ x, y, radius }) =>
    [0, size[2]].map((z) => {
      const vertex = add`VERTEX_POINT('',${step.point([x + radius, y, z])})`;
      return add`EDGE_CURVE('',${vertex},${vertex},${add`CIRCLE('',${step.frame({ at: [x, y, z] })},${radius})`},.T.)`;
    }),
  );
  const faces = [
    flatFace(
      [0, 2, 3, 1],
      [0, 0, -1],
      rims.map(([low]) => bound([use(low, true)])),
    ),
    flatFace(
      [4, 5, 7, 6],
      [0, 0, 1],
      rims.map(([, high]) => bound([use(high, false)])),
    ),
    flatFace([0, 4, 6, 2], [-1, 0, 0]),
    flatFace([1, 3, 7, 5], [1, 0, 0]),
    flatFace([0, 1, 5, 4], [0, -1, 0]),
    flatFace([2, 6, 7, 3], [0, 1, 0]),
    ...bores.map(({ x, y, radius }, at) => {
      const wall = add`CYLINDRICAL_SURFACE('',${step.frame({ at: [x, y, 0] })},${radius})`;
      return add`ADVANCED_FACE('',${[bound([use(rims[at][0], false)]), bound([use(rims[at][1], true)])]},${wall},.F.)`;
    }),
  ];
  return { faces, solid: add`MANIFOLD_SOLID_BREP('${name}',${add`CLOSED_SHELL('',${faces})`})` };
}
