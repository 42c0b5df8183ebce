import { frameAlong } from '../../src/geometry/frame';

const TURN = 2 * Math.PI;

/** A rational quadratic arc, in four pieces: [x, y, weight] for each control point. */
function arcPoints([x, y], radius, from, sweep) {
  return Array.from({ length: 9 }, (_, at) => {
    const weight = at % 2 ? Math.cos(sweep / 8) : 1;
    const angle = from + (sweep * at) / 8;
    return [x + (radius / weight) * Math.cos(angle), y + (radius / weight) * Math.sin(angle), weight];
  });
}

/**
 * Writes a profile turned about an axis, in the ways that exporters do, and gives its faces. The profile runs
 * counter-clockwise through [r, z] corners. A corner [r, z, centreR, centreZ, sense] starts an arc.
 */
export function turnedFaces(step, profile, options = {}) {
  const { form = 'elementary', seams = false, sweep = TURN, at = [0, 0, 0], axis = [0, 0, 1] } = options;
  const { add } = step;
  const frame = frameAlong(at, axis);
  const along = (r, z, angle = 0) =>
    [0, 1, 2].map((i) => r * (Math.cos(angle) * frame.x[i] + Math.sin(angle) * frame.y[i]) + z * frame.z[i]);
  const place = (r, z, angle = 0) => along(r, z, angle).map((value, i) => value + at[i]);
  const level = (z, up = 1) => step.frame({ at: place(0, z), axis: along(0, up), towardX: frame.x });
  const upright = (r, z, angle, sense) =>
    step.frame({
      at: place(r, z, angle),
      axis: along(sense, 0, angle - TURN / 4),
      towardX: along(1, 0, angle),
    });
  const use = (edge, forward) => edge && add`ORIENTED_EDGE('',*,*,${edge},${forward})`;
  const bound = (uses, forward = true) =>
    add`FACE_BOUND('',${add`EDGE_LOOP('',${uses.filter(Boolean)})`},${forward})`;

  const vertex = (r, z, angle) =>
    add`VERTEX_POINT('',${step.point(place(r, z, angle).map((value) => value + (options.jitter?.() ?? 0)))})`;
  const corners = profile.map(([r, z]) => {
    const first = vertex(r, z, 0);
    const vertices = [first, r === 0 || sweep === TURN ? first : vertex(r, z, sweep)];
    return {
      vertices,
      rim: r > 0 && add`EDGE_CURVE('',${first},${vertices[1]},${add`CIRCLE('',${level(z)},${r})`},.T.)`,
    };
  });

  const sides = profile.map(([r, z, centreR, centreZ, sense], index) => {
    const next = (index + 1) % profile.length;
    const [r1, z1] = profile[next];
    const radius = Math.hypot(r - centreR, z - centreZ);
    const [from, to] = [Math.atan2(z - centreZ, r - centreR), Math.atan2(z1 - centreZ, r1 - centreR)];
    const arc = sense * ((sense * (to - from) + TURN) % TURN || TURN);
    const curve = (angle) =>
      sense
        ? add`CIRCLE('',${upright(centreR, centreZ, angle, sense)},${radius})`
        : add`LINE('',${step.point(place(r, z, angle))},${add`VECTOR('',${step.direction(along(r1 - r, z1 - z, angle))},1.)`})`;
    const meridian = (end) =>
      add`EDGE_CURVE('',${corners[index].vertices[end]},${corners[next].vertices[end]},${curve(end * sweep)},.T.)`;
    const isAxis = !sense && r === 0 && r1 === 0;
    const first = meridian(0);
    const meridians = [first, isAxis || sweep === TURN ? first : meridian(1)];

    const elementary = () => {
      if (sense && centreR === 0) return [add`SPHERICAL_SURFACE('',${level(centreZ)},${radius})`, sense > 0];
      if (sense) {
        const sign = options.negativeMajor ? -1 : 1;
        return [add`TOROIDAL_SURFACE('',${level(centreZ)},${sign * centreR},${radius})`, sign * sense > 0];
      }
      if (z === z1) return [add`PLANE('',${level(z)})`, r1 < r];
      if (r === r1) return [add`CYLINDRICAL_SURFACE('',${level(z)},${r})`, z1 > z];
      const angle = Math.atan((r1 - r) / (z1 - z));
      return [add`CONICAL_SURFACE('',${level(z, Math.sign(angle))},${r},${Math.abs(angle)})`, z1 > z];
    };
    const revolved = () => {
      const trimmed = add`TRIMMED_CURVE('',${curve(0)},(${step.point(place(r, z))}),(${step.point(place(r1, z1))}),.T.,.CARTESIAN.)`;
      const spindle = add`AXIS1_PLACEMENT('',${step.point(at)},${step.direction(frame.z)})`;
      return [add`SURFACE_OF_REVOLUTION('',${trimmed},${spindle})`, true];
    };
    const spline = () => {
      const section = sense
        ? arcPoints([centreR, centreZ], radius, from, arc)
        : [
            [r, z, 1],
            [r1, z1, 1],
          ];
      const ring = arcPoints([0, 0], 1, 0, sweep);
      const points = ring.map(([x, y]) =>
        section.map(([reach, height]) =>
          step.point(place(reach * Math.hypot(x, y), height, Math.atan2(y, x))),
        ),
      );
      const weights = ring.map((each) => section.map((other) => each[2] * other[2]));
      const [times, knots] = ['(3,2,2,2,3)', [0, 1, 2, 3, 4]];
      const [degree, timesV, knotsV] = sense ? ['2', times, knots] : ['1', '(2,2)', [0, 1]];
      return [
        add`(BOUNDED_SURFACE()B_SPLINE_SURFACE(2,${degree},${points},.UNSPECIFIED.,.F.,.F.,.F.)B_SPLINE_SURFACE_WITH_KNOTS(${times},${timesV},${knots},${knotsV},.UNSPECIFIED.)GEOMETRIC_REPRESENTATION_ITEM()RATIONAL_B_SPLINE_SURFACE(${weights})REPRESENTATION_ITEM('')SURFACE())`,
        true,
      ];
    };
    if (isAxis) return { meridians };

    const rims = [use(corners[index].rim, true), use(corners[next].rim, false)];
    const bounds =
      seams || sweep < TURN
        ? [bound([rims[0], use(meridians[1], true), rims[1], use(meridians[0], false)])]
        : [index, next].map((corner, end) =>
            rims[end]
              ? bound([rims[end]])
              : add`FACE_BOUND('',${add`VERTEX_LOOP('',${corners[corner].vertices[0]})`},.T.)`,
          );
    const [surface, sameSense] = { elementary, revolved, spline }[form]();
    return { meridians, face: add`ADVANCED_FACE('',${bounds},${surface},${sameSense})` };
  });

  const caps = (sweep < TURN ? [0, 1] : []).map((end) => {
    const outline = bound(
      sides.map(({ meridians }) => use(meridians[end], true)),
      end === 0,
    );
    return add`ADVANCED_FACE('',(${outline}),${add`PLANE('',${upright(0, 0, end * sweep, 1)})`},${end === 0})`;
  });
  return [...sides.flatMap(({ face }) => face ?? []), ...caps];
}

export function turnedSolid(step, profile, options = {}) {
  return step.add`MANIFOLD_SOLID_BREP('',${step.add`CLOSED_SHELL('',${turnedFaces(step, profile, options)})`})`;
}
