import { TURN } from '../../../geometry/angles';
import { PointSet } from '../../../geometry/flat/point-set';
import { Spans } from '../../../geometry/flat/spans';

export interface Circle {
  readonly x: number;
  readonly y: number;
  readonly radius: number;
}

/** Anticlockwise, in radians. A whole circle goes from 0 to TURN. */
export interface Arc extends Circle {
  readonly from: number;
  readonly to: number;
}

type Sweep = [from: number, to: number];

/** What is seen of a true circle, gathered from the chords that stand for it in the mesh. */
export class SeenCircle implements Circle {
  /** Within 0 and TURN. */
  readonly sweeps: Sweep[] = [];
  /** The angle of its longest chord. */
  chord = 0;

  constructor(
    readonly part: number,
    readonly x: number,
    readonly y: number,
    readonly radius: number,
  ) {}

  /** Adds the visible stretches of the chord from (x, y) by (dx, dy). */
  add({ x, y, dx, dy }: Record<'x' | 'y' | 'dx' | 'dy', number>, visible: Spans): void {
    const [startX, startY] = [x - this.x, y - this.y];
    const turn = startX * dy - startY * dx;
    const start = Math.atan2(startY, startX);
    const angleAt = (t: number): number =>
      start + Math.atan2(turn * t, startX * (startX + dx * t) + startY * (startY + dy * t));
    this.chord = Math.max(this.chord, Math.abs(angleAt(1) - start));
    for (let at = 0; at < visible.length; at += 2) {
      const [a, b] = [angleAt(visible.ends[at]), angleAt(visible.ends[at + 1])];
      const from = (Math.min(a, b) + TURN) % TURN;
      const to = from + Math.abs(b - a);
      this.sweeps.push([from, Math.min(to, TURN)]);
      if (to > TURN) this.sweeps.push([0, to - TURN]);
    }
  }
}

interface Ring extends Circle {
  readonly part: number;
  readonly chord: number;
  readonly sweeps: readonly Sweep[];
}

/** The longest arcs that the seen circles make, by part. Where circles coincide, the one that shows most is drawn. */
export function joinArcs(circles: readonly SeenCircle[], tolerance: number): Map<number, Arc[]> {
  const centres = new PointSet(circles.length, tolerance);
  const concentric: SeenCircle[][] = [];
  for (const circle of circles) (concentric[centres.numberOf(circle.x, circle.y)] ??= []).push(circle);

  const arcs = new Map<number, Arc[]>();
  const left = new Spans();
  for (const family of concentric) {
    const rings = ringsOf(family, tolerance).sort((a, b) => sweptBy(b) - sweptBy(a));
    rings.forEach((ring, rank) => {
      const { part, x, y, radius } = ring;
      const kept: Sweep[] = [];
      for (const [from, to] of ring.sweeps) {
        left.reset(from, to);
        for (let other = 0; other < rank && left.length > 0; other++) {
          if (!isSameLine(ring, to - from, rings[other], tolerance)) continue;
          for (const sweep of rings[other].sweeps) left.remove(...sweep);
        }
        for (let at = 0; at < left.length; at += 2)
          if ((left.ends[at + 1] - left.ends[at]) * radius > tolerance)
            kept.push([left.ends[at], left.ends[at + 1]]);
      }
      if (kept.length === 0) return;
      if (kept.length > 1 && kept[0][0] === 0 && kept.at(-1)![1] === TURN)
        kept.at(-1)![1] += kept.shift()![1];
      if (!arcs.has(part)) arcs.set(part, []);
      arcs.get(part)!.push(...kept.map(([from, to]) => ({ x, y, radius, from, to })));
    });
  }
  return arcs;
}

/** Between circles that close, a scrap shorter than a chord is only one polygon's corner past the other's side. */
function isSameLine(ring: Ring, sweep: number, other: Ring, tolerance: number): boolean {
  const chord = Math.max(ring.chord, other.chord);
  const sag = sweep < chord ? ring.radius * (1 - Math.cos(chord / 2)) : 0;
  return Math.abs(ring.radius - other.radius) <= tolerance + sag;
}

/** Puts together the concentric circles of one part and one radius. */
function ringsOf(family: readonly SeenCircle[], tolerance: number): Ring[] {
  const sorted = family.toSorted((a, b) => a.part - b.part || a.radius - b.radius);
  const rings: Ring[] = [];
  for (let first = 0, end = 0; first < sorted.length; first = end) {
    const { part, x, y, radius } = sorted[first];
    while (sorted[end]?.part === part && sorted[end].radius - radius <= tolerance) end++;
    const same = sorted.slice(first, end);
    const chord = same.reduce((longest, each) => Math.max(longest, each.chord), 0);
    const sweeps = united(
      same.flatMap((each) => each.sweeps),
      tolerance / radius,
    );
    rings.push({ part, x, y, radius, chord, sweeps });
  }
  return rings;
}

function united(sweeps: Sweep[], gap: number): Sweep[] {
  const joined: Sweep[] = [];
  for (const [from, to] of sweeps.sort((a, b) => a[0] - b[0])) {
    const last = joined.at(-1);
    if (last && from - last[1] <= gap) last[1] = Math.max(last[1], to);
    else joined.push([from <= gap ? 0 : from, to]);
  }
  if (TURN - joined.at(-1)![1] <= gap) joined.at(-1)![1] = TURN;
  return joined;
}

function sweptBy({ sweeps }: Ring): number {
  return sweeps.reduce((sum, [from, to]) => sum + to - from, 0);
}
