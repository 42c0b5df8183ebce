import { readDxf } from '../../src/formats/dxf/dxf-reader';
import { INK, RECORD } from '../../src/model/drawing/drawing';
import { DrawingBuilder } from '../../src/model/drawing/drawing-builder';
import { dxf } from './dxf';

export const drawingOf = (parts) =>
  readDxf(Buffer.from(dxf(parts)), { fileName: 'plan.dxf', progress: () => {} });

const SAMPLES = 600;
const sampled = (pointAt) => Array.from({ length: SAMPLES + 1 }, (_, step) => pointAt(step / SAMPLES));

/**
 * Entities of every kind of path, within about 100 units of `origin`. Each comes with `points`, which lie along it and
 * are worked out apart from the code under test. Every fifth is on a layer that is off.
 */
export function randomDrawing(random, count, [originX, originY]) {
  const builder = new DrawingBuilder();
  const { path } = builder;
  const plain = { within: [], color: INK, opacity: 1, weight: 0, linetype: 'Continuous', dashes: [] };
  const styles = [0, 1].map((layer) => builder.style({ ...plain, layer }));
  builder.beginLayout('Model');
  const shapes = Array.from({ length: count }, (_, id) => {
    const [x, y] = [originX + random.between(-100, 100), originY + random.between(-100, 100)];
    const offset = () => [random.between(-15, 15), random.between(-15, 15)];
    const near = () => offset().map((value, axis) => value + [x, y][axis]);
    const kind = ['line', 'polyline', 'polygon', 'arc', 'ellipse', 'disc', 'cubic'][id % 7];
    const isArea = kind === 'polygon' || kind === 'disc';
    let points;
    if (kind === 'cubic') {
      const [a, b, c, d] = [near(), near(), near(), near()];
      path.moveTo(...a);
      path.cubicTo(...b, ...c, ...d);
      const blend = (t, axis) =>
        (1 - t) ** 3 * a[axis] +
        3 * t * (1 - t) ** 2 * b[axis] +
        3 * t * t * (1 - t) * c[axis] +
        t ** 3 * d[axis];
      points = sampled((t) => [blend(t, 0), blend(t, 1)]);
    } else if (kind === 'line' || kind.startsWith('poly')) {
      points = Array.from({ length: { line: 2, polyline: 70, polygon: 5 }[kind] }, near);
      if (isArea) points.push(points[0]);
      path.polyline(points);
    } else {
      const u = offset();
      const v = kind === 'ellipse' ? offset() : [-u[1], u[0]];
      const [from, sweep] = [random.between(-7, 7), isArea ? 2 * Math.PI : random.between(-6, 6)];
      path.ellipse([x, y], u, v, from, from + sweep);
      points = sampled((t) =>
        [x, y].map(
          (centre, axis) =>
            centre + u[axis] * Math.cos(from + sweep * t) + v[axis] * Math.sin(from + sweep * t),
        ),
      );
    }
    const layer = Number(id % 5 === 4);
    builder.beginEntity(kind, id.toString(16), layer);
    builder.add(isArea ? RECORD.fill : RECORD.stroke, styles[layer]);
    return { id, points, isArea, isShown: layer === 0 };
  });
  const layers = ['on', 'off'].map((state) => ({ name: state, color: INK, state, isListed: true }));
  return { shapes, drawing: builder.finish({ name: 'random', unit: null, layers, links: [], warnings: [] }) };
}

/** The slow and obvious way; 0 within an area. */
export function distanceToShape({ points, isArea }, [x, y]) {
  let [least, turned] = [Infinity, 0];
  for (let at = 1; at < points.length; at++) {
    const [ax, ay, bx, by] = [
      points[at - 1][0] - x,
      points[at - 1][1] - y,
      points[at][0] - x,
      points[at][1] - y,
    ];
    const t = Math.min(1, Math.max(0, (ax * (ax - bx) + ay * (ay - by)) / ((ax - bx) ** 2 + (ay - by) ** 2)));
    least = Math.min(least, Math.hypot(ax + (bx - ax) * t, ay + (by - ay) * t));
    if (isArea) turned += Math.atan2(ax * by - ay * bx, ax * bx + ay * by);
  }
  return Math.round(turned / (2 * Math.PI)) % 2 === 0 ? least : 0;
}
