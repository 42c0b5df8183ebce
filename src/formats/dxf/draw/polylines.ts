import { measurePath } from '../../../geometry/flat/path-queries';
import { PathWriter } from '../../../geometry/flat/path-writer';
import { distance } from '../../../geometry/vec3';
import { RECORD } from '../../../model/drawing/drawing';
import type { DxfRecord, Fields } from '../groups/fields';
import { isTilted, planeDetails } from './details';
import { drawPolyface, drawPolygonMesh } from './meshes';
import { normalOf } from './object-axes';
import type { Pen } from './pen';
import { drawWidths, type Vertex } from './wide-segments';

const POLYLINE = { closed: 1, spatial: 8, polygonMesh: 16, polyface: 64 } as const;
/** A vertex of the frame that a spline-fit polyline was made from, and not of the curve. */
const FRAME_VERTEX = 16;

/** Of an LWPOLYLINE, or of a hatch's boundary. */
export function packedVertices(fields: Fields, width = 0): Vertex[] {
  const { codes, values, to } = fields;
  const vertices: Vertex[] = [];
  let vertex!: Vertex;
  for (let at = fields.find(10); at < to; at++) {
    const code = codes[at];
    if (code === 10)
      vertices.push((vertex = { x: values[at], y: 0, bulge: 0, startWidth: width, endWidth: width }));
    else if (code === 20) vertex.y = values[at];
    else if (code === 42) vertex.bulge = values[at];
    else if (code === 40) vertex.startWidth = values[at] || width;
    else if (code === 41) vertex.endWidth = values[at] || width;
  }
  return vertices;
}

export function writeVertices(path: PathWriter, vertices: readonly Vertex[], isClosed: boolean): void {
  if (vertices.length === 0) return;
  const [first, last] = [vertices[0], vertices[vertices.length - 1]];
  path.moveTo(first.x, first.y);
  for (let at = 1; at < vertices.length; at++)
    path.bulgeTo(vertices[at].x, vertices[at].y, vertices[at - 1].bulge);
  if (vertices.length === 1 || (isClosed && (first.x !== last.x || first.y !== last.y)))
    path.bulgeTo(first.x, first.y, last.bulge);
}

function lengthOf(vertices: readonly Vertex[], isClosed: boolean): number {
  const path = new PathWriter();
  writeVertices(path, vertices, isClosed);
  return measurePath(path.data, 0, path.length).length;
}

export function drawLightPolyline(polyline: DxfRecord, pen: Pen): void {
  drawFlat(polyline, pen, packedVertices(polyline, polyline.number(43)), polyline.number(38));
}

export function drawPolyline(polyline: DxfRecord, pen: Pen): void {
  const flags = polyline.number(70);
  const all = polyline.followers('VERTEX');
  if (flags & POLYLINE.polyface) return drawPolyface(all, pen);
  const fitted = all.filter((vertex) => !(vertex.number(70) & FRAME_VERTEX));
  const shown = fitted.length > 0 ? fitted : all;
  if (flags & (POLYLINE.polygonMesh | POLYLINE.spatial)) {
    const points = shown.map((vertex) => vertex.point(10));
    if (flags & POLYLINE.polygonMesh) return drawPolygonMesh(polyline, points, pen);
    pen.wire(points, (flags & POLYLINE.closed) !== 0);
    pen.add();
    const ends = flags & POLYLINE.closed ? [...points, ...points.slice(0, 1)] : points;
    return pen.describe(() => [
      ['Kind', '3D polyline'],
      points.some((point) => point[2] !== points[0][2]) && [
        'True length',
        ends.slice(1).reduce((sum, end, at) => sum + distance(ends[at], end), 0),
        'length',
      ],
    ]);
  }
  const [startWidth, endWidth] = [polyline.number(40), polyline.number(41)];
  const vertices = shown.map((vertex) => ({
    x: vertex.number(10),
    y: vertex.number(20),
    bulge: vertex.number(42),
    startWidth: vertex.number(40, startWidth),
    endWidth: vertex.number(41, endWidth),
  }));
  drawFlat(polyline, pen, vertices, polyline.number(30) || polyline.number(38));
}

function drawFlat(polyline: DxfRecord, pen: Pen, vertices: readonly Vertex[], elevation: number): void {
  const isClosed = (polyline.number(70) & POLYLINE.closed) !== 0;
  let least = Infinity;
  let most = 0;
  for (let at = 0; at < vertices.length - (isClosed ? 0 : 1); at++) {
    least = Math.min(least, vertices[at].startWidth, vertices[at].endWidth);
    most = Math.max(most, vertices[at].startWidth, vertices[at].endWidth);
  }
  pen.usePlaneOf(polyline, elevation);
  // A wide one has its centre line too, which keeps it in sight when its width is under a pixel.
  writeVertices(pen.path, vertices, isClosed);
  pen.add(RECORD.stroke, least > 0 && most > 0 ? pen.looks.varied(pen.look, { weight: 0 }) : pen.look);
  if (most > 0) drawWidths(pen, vertices, isClosed);
  if (most > 0 || elevation !== 0 || polyline.has(210))
    pen.describe(() => [
      most > 0 &&
        (least === most ? ['Width', most, 'length'] : ['Least and greatest width', [least, most], 'length']),
      isTilted(normalOf(polyline)) && ['True length', lengthOf(vertices, isClosed), 'length'],
      ...planeDetails(polyline, elevation),
    ]);
}
