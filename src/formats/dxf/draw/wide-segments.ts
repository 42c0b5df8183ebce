import { scaleOf, type Vec2 } from '../../../geometry/flat/affine2';
import type { PathWriter } from '../../../geometry/flat/path-writer';
import { RECORD } from '../../../model/drawing/drawing';
import { FIT_TOLERANCE, fitCubics } from './cubic-fit';
import type { Pen } from './pen';

/** The bulge and the widths are of the segment that starts here. */
export interface Vertex {
  x: number;
  y: number;
  bulge: number;
  startWidth: number;
  endWidth: number;
}

interface Segment extends Readonly<Vertex> {
  /** From its start to its end. */
  readonly chord: Vec2;
  /** The direction at its start, and how far that turns, in radians. */
  readonly heading: number;
  readonly sweep: number;
  readonly length: number;
}

/** A corner sharper than this cosine between the two directions is left blunt, or its point would reach far out. */
const SHARPEST_MITRE = -0.9;
/** A segment with more dashes than this looks solid, and is drawn so. */
const MOST_DASHES = 200;

/** Fills a polyline's width. Each segment is a record of its own, since overlaps within one would cancel. */
export function drawWidths(pen: Pen, vertices: readonly Vertex[], isClosed: boolean): void {
  const segments = vertices
    .slice(0, isClosed ? undefined : -1)
    .map((vertex, at) => segmentTo(vertex, vertices[(at + 1) % vertices.length]))
    .filter(({ length }) => length > 0);
  const dashes = pen.look.dashes.map((length) => length / scaleOf(pen.path.transform));
  let travelled = 0;
  for (const [at, segment] of segments.entries()) {
    const before = isClosed || at > 0 ? segments.at(at - 1) : undefined;
    const after = segments[isClosed ? (at + 1) % segments.length : at + 1];
    if (segment.startWidth > 0 || segment.endWidth > 0) {
      for (const [from, to] of drawnParts(dashes, travelled, segment.length)) {
        const leans: Vec2 = [from === 0 ? mitre(before, segment) : 0, to === 1 ? -mitre(segment, after) : 0];
        writeBand(pen.path, segment, from, to, leans);
      }
      pen.add(RECORD.fill);
    }
    travelled += segment.length;
  }
}

function segmentTo(start: Vertex, end: Vertex): Segment {
  const chord: Vec2 = [end.x - start.x, end.y - start.y];
  const sweep = Math.abs(start.bulge) < 1e-7 ? 0 : 4 * Math.atan(start.bulge);
  const length = Math.hypot(...chord) * (sweep === 0 ? 1 : sweep / 2 / Math.sin(sweep / 2));
  return { ...start, chord, sweep, length, heading: Math.atan2(chord[1], chord[0]) - sweep / 2 };
}

/** How far a corner between two straight segments slants the end of each: the tangent of half the turn. */
function mitre(before: Segment | undefined, after: Segment | undefined): number {
  if (!before || !after || before.sweep !== 0 || after.sweep !== 0 || before.endWidth !== after.startWidth)
    return 0;
  const turn = after.heading - before.heading;
  return Math.cos(turn) < SHARPEST_MITRE ? 0 : Math.tan(turn / 2);
}

/** The parts of a segment that its dashes cover, as fractions of it. */
function drawnParts(dashes: readonly number[], travelled: number, length: number): Vec2[] {
  const period = dashes.reduce((sum, dash) => sum + dash, 0);
  if (!((length / period) * dashes.length < 2 * MOST_DASHES)) return [[0, 1]];
  const parts: Vec2[] = [];
  for (let at = 0, along = -(travelled % period); along < length; along += dashes[at++ % dashes.length]) {
    const [from, to] = [
      Math.max(0, along / length),
      Math.min(1, (along + dashes[at % dashes.length]) / length),
    ];
    if (at % 2 === 0 && from < to) parts.push([from, to]);
  }
  return parts;
}

/** The point on one edge, 1 for the left and -1 for the right, at a fraction of the way along. */
function edgePoint(segment: Segment, side: number, fraction: number, lean = 0): Vec2 {
  const { x, y, chord, heading, sweep, length, startWidth, endWidth } = segment;
  const aside = (side * (startWidth + (endWidth - startWidth) * fraction)) / 2;
  const turned = sweep * fraction;
  const [cos, sin] = [Math.cos(heading + turned), Math.sin(heading + turned)];
  const reach = sweep === 0 ? 0 : (2 * length * Math.sin(turned / 2)) / sweep;
  const [alongX, alongY] =
    sweep === 0
      ? [chord[0] * fraction, chord[1] * fraction]
      : [reach * Math.cos(heading + turned / 2), reach * Math.sin(heading + turned / 2)];
  return [x + alongX + aside * (lean * cos - sin), y + alongY + aside * (lean * sin + cos)];
}

function writeBand(path: PathWriter, segment: Segment, from: number, to: number, leans: Vec2): void {
  const { sweep, startWidth, endWidth, length } = segment;
  const writeEdge = (side: number, start: number, end: number, lean: number): void => {
    if (sweep === 0 || startWidth === endWidth)
      path.bulgeTo(...edgePoint(segment, side, end, lean), Math.tan((sweep * (end - start)) / 4));
    else
      fitCubics(
        path,
        (at) => edgePoint(segment, side, at),
        start,
        end,
        (length + startWidth + endWidth) * FIT_TOLERANCE,
      );
  };
  path.moveTo(...edgePoint(segment, 1, from, leans[0]));
  writeEdge(1, from, to, leans[1]);
  path.lineTo(...edgePoint(segment, -1, to, leans[1]));
  writeEdge(-1, to, from, leans[0]);
  path.close();
}
