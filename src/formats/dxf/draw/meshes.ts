import type { Vec3 } from '../../../geometry/vec3';
import type { DxfRecord } from '../groups/fields';
import type { Pen } from './pen';

const CLOSED_IN_M = 1;
const CLOSED_IN_N = 32;
/** A polyface's record has this flag if it is a corner, and lacks it if it is a face. */
const CORNER = 64;
const FACE = 128;

/** Draws edges between numbered points, each once, however many faces share it. */
class Wires {
  readonly #drawn = new Set<number>();
  #last = -1;

  constructor(
    private readonly points: readonly Vec3[],
    private readonly pen: Pen,
  ) {
    pen.useLayout();
  }

  add(from: number, to: number): void {
    const { points, pen } = this;
    const key = Math.min(from, to) * points.length + Math.max(from, to);
    if (from === to || !points[from] || !points[to] || this.#drawn.has(key)) return;
    this.#drawn.add(key);
    if (from !== this.#last) pen.path.moveTo(...pen.project(points[from]));
    pen.path.lineTo(...pen.project(points[to]));
    this.#last = to;
  }

  finish(kind: string, faces: number): void {
    const { points, pen } = this;
    if (this.#drawn.size === 0 && faces === 0) pen.omit('with no faces');
    pen.add();
    pen.describe(() => [
      ['Kind', kind],
      ['Vertices', points.length, 'number'],
      ['Faces', faces, 'number'],
    ]);
  }
}

export function drawFace(face: DxfRecord, pen: Pen): void {
  const corners = [face.point(10), face.point(11), face.point(12), face.point(13, face.point(12))];
  const hiddenEdges = face.number(70);
  const wires = new Wires(corners, pen);
  for (let edge = 0; edge < 4; edge++) if (!(hiddenEdges & (1 << edge))) wires.add(edge, (edge + 1) % 4);
  pen.add();
}

export function drawPolyface(records: readonly DxfRecord[], pen: Pen): void {
  const isFace = (record: DxfRecord): boolean => (record.number(70) & (CORNER | FACE)) === FACE;
  const corners = records.filter((record) => !isFace(record)).map((corner) => corner.point(10));
  const faces = records.filter(isFace);
  const wires = new Wires(corners, pen);
  for (const face of faces) {
    // Counted from 1, and negative where the edge that starts there is hidden.
    const numbers = [71, 72, 73, 74].map((code) => face.number(code)).filter((number) => number !== 0);
    for (const [at, number] of numbers.entries())
      if (number > 0) wires.add(number - 1, Math.abs(numbers[(at + 1) % numbers.length]) - 1);
  }
  wires.finish('Polyface mesh', faces.length);
}

export function drawPolygonMesh(mesh: DxfRecord, points: readonly Vec3[], pen: Pen): void {
  const flags = mesh.number(70);
  const isSmoothed = mesh.number(75) !== 0 && mesh.number(73) * mesh.number(74) === points.length;
  const columns = Math.max(1, mesh.number(isSmoothed ? 74 : 72));
  const rows = Math.floor(points.length / columns);
  const down = flags & CLOSED_IN_M ? rows : rows - 1;
  const across = flags & CLOSED_IN_N ? columns : columns - 1;
  const wires = new Wires(points, pen);
  for (let row = 0; row < rows; row++)
    for (let at = 0; at < across; at++) wires.add(row * columns + at, row * columns + ((at + 1) % columns));
  for (let column = 0; column < columns && rows > 0; column++)
    for (let at = 0; at < down; at++) wires.add(at * columns + column, ((at + 1) % rows) * columns + column);
  wires.finish('Polygon mesh', Math.max(0, down * across));
}

/** A MESH, as its control cage: it is not subdivided. */
export function drawMesh(mesh: DxfRecord, pen: Pen): void {
  const body = mesh.after(100, 'ACDBSUBDMESH');
  const wires = new Wires(body.before(93).points(10), pen);
  // Each face is a count, and then so many numbers of points.
  const list = body.after(93).before(94).numbers(90).slice(0, body.number(93));
  let faces = 0;
  for (let at = 0; list[at] > 0 && at + list[at] < list.length; at += list[at] + 1, faces++)
    for (let corner = 0; corner < list[at]; corner++)
      wires.add(list[at + 1 + corner], list[at + 1 + ((corner + 1) % list[at])]);
  wires.finish('Mesh', faces);
}
