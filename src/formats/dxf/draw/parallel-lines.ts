import { addScaled, cross, distance, dot, lerp, scale, subtract, type Vec3 } from '../../../geometry/vec3';
import { RECORD } from '../../../model/drawing/drawing';
import type { DxfRecord, Fields } from '../groups/fields';
import { BY_BLOCK, BY_LAYER } from './colors';
import type { Look } from './looks';
import { normalOf } from './object-axes';
import type { Pen } from './pen';

/** Where one of the parallel lines passes a vertex. */
interface Station {
  readonly point: Vec3;
  readonly direction: Vec3;
  /** Distances along the next segment at which the line starts and stops in turn. */
  readonly breaks: readonly number[];
}

const MLINE = { closed: 2, noStartCap: 4, noEndCap: 8 } as const;
/** The bits for the end's caps are four places above those for the start's. */
const STYLE = { filled: 1, mitres: 2, squareCap: 16, innerArcs: 32, roundCap: 64 } as const;

/** An MLINE. */
export function drawParallelLines(mline: DxfRecord, pen: Pen): void {
  const { file } = pen;
  const style = file.withHandle(mline.name(340)) ?? file.named('MLINESTYLE', mline.name(2));
  const [flags, styleFlags] = [mline.number(71), style?.number(70) ?? 0];
  const vertices = mline.split(11).map(stationsAt);
  const count = vertices[0]?.length ?? 0;
  if (count === 0 || vertices.some(({ length }) => length !== count))
    return pen.omit('that is not well formed');
  if (flags & MLINE.closed) vertices.push(vertices[0]);
  const normal = normalOf(mline);
  const sections = vertices.map((stations) => fromSideToSide(stations, normal));

  for (let at = 1; at < sections.length && styleFlags & STYLE.filled; at++) {
    pen.wire(
      [sections[at - 1][0], sections[at][0], sections[at][count - 1], sections[at - 1][count - 1]],
      true,
    );
    pen.add(RECORD.fill, pen.inColor(style!.before(71).number(62, BY_LAYER)));
  }
  const elements = style?.split(49) ?? [];
  for (let line = 0; line < count; line++) {
    for (let at = 1; at < vertices.length; at++)
      writeSegment(pen, vertices[at - 1][line], vertices[at][line].point);
    pen.add(RECORD.stroke, elementLook(pen, elements[line]));
  }
  const last = sections.length - 1;
  if (styleFlags & STYLE.mitres)
    for (const section of sections.slice(1, flags & MLINE.closed ? undefined : last)) pen.wire(section);
  if (!(flags & (MLINE.closed | MLINE.noStartCap))) writeCap(pen, sections[0], styleFlags, scale(normal, -1));
  if (!(flags & (MLINE.closed | MLINE.noEndCap))) writeCap(pen, sections[last], styleFlags >> 4, normal);
  pen.add();
  pen.describe(() => [
    ['Style', mline.text(2)],
    ['Scale', mline.number(40, 1), 'number'],
  ]);
}

function stationsAt(vertex: Fields): Station[] {
  return vertex.split(74).map((element) => {
    const [offset = 0, ...breaks] = element.numbers(41);
    return {
      point: addScaled(vertex.point(11), vertex.point(13), offset),
      direction: vertex.point(12),
      breaks,
    };
  });
}

/** From the right to the left. */
function fromSideToSide(stations: readonly Station[], normal: Vec3): Vec3[] {
  const left = cross(normal, stations[0].direction);
  return stations.map(({ point }) => point).sort((a, b) => dot(subtract(a, b), left));
}

function elementLook(pen: Pen, element: Fields | undefined): Look {
  const { look, looks } = pen;
  if (!element) return look;
  const linetype = looks.resolveLinetype(element.name(6, 'BYBLOCK'), look.layer, look);
  return looks.varied(pen.inColor(element.number(62, BY_BLOCK)), { linetype });
}

function writeSegment(pen: Pen, { point, breaks }: Station, end: Vec3): void {
  const length = distance(point, end);
  const pointAt = (along: number): Vec3 => (along < length ? lerp(point, end, along / length) : end);
  for (let at = 0; at < Math.max(1, breaks.length); at += 2)
    pen.wire([pointAt(breaks[at] ?? 0), pointAt(breaks[at + 1] ?? length)]);
}

/** Its arcs bulge the way that is clockwise from the section, about `normal`. */
function writeCap(pen: Pen, section: readonly Vec3[], flags: number, normal: Vec3): void {
  if (flags & STYLE.squareCap) pen.wire(section);
  for (let at = 0; 2 * at + 1 < section.length; at++) {
    if (!(flags & (at === 0 ? STYLE.roundCap : STYLE.innerArcs))) continue;
    const centre = lerp(section[at], section[section.length - 1 - at], 0.5);
    const radius = subtract(section[at], centre);
    pen.useLayout();
    pen.path.ellipse(
      pen.project(centre),
      pen.project(radius, 0),
      pen.project(cross(normal, radius), 0),
      0,
      Math.PI,
    );
  }
}
