import { transformPoint, type Affine } from './affine';
import { add, distance, lerp, subtract, vec3At, type Vec3 } from './vec3';

export interface Box {
  readonly min: Vec3;
  readonly max: Vec3;
}

/** A packed box is min x, y, z, then max x, y, z. */
export const BOX_SIZE = 6;

export const EMPTY_BOX: Box = { min: [Infinity, Infinity, Infinity], max: [-Infinity, -Infinity, -Infinity] };

export function boxAt(packed: ArrayLike<number>, index: number): Box {
  return { min: vec3At(packed, index * BOX_SIZE), max: vec3At(packed, index * BOX_SIZE + 3) };
}

export function setBoxAt(packed: Float64Array, index: number, { min, max }: Box): void {
  for (let axis = 0; axis < 3; axis++) {
    packed[index * BOX_SIZE + axis] = min[axis];
    packed[index * BOX_SIZE + 3 + axis] = max[axis];
  }
}

export function isEmpty(box: Box): boolean {
  return box.min[0] > box.max[0];
}

export function union(a: Box, b: Box): Box {
  return {
    min: [Math.min(a.min[0], b.min[0]), Math.min(a.min[1], b.min[1]), Math.min(a.min[2], b.min[2])],
    max: [Math.max(a.max[0], b.max[0]), Math.max(a.max[1], b.max[1]), Math.max(a.max[2], b.max[2])],
  };
}

/** The union of some of a list of packed boxes. */
export function unionAt(packed: Float64Array, indices: Uint32Array): Box {
  const whole = Float64Array.of(...EMPTY_BOX.min, ...EMPTY_BOX.max);
  for (let at = 0; at < indices.length; at++) growBoxAt(whole, 0, packed, indices[at]);
  return boxAt(whole, 0);
}

/** Makes one packed box hold another. */
export function growBoxAt(packed: Float64Array, index: number, source: Float64Array, other: number): void {
  for (let to = index * BOX_SIZE, from = other * BOX_SIZE, end = to + 3; to < end; to++, from++) {
    if (source[from] < packed[to]) packed[to] = source[from];
    if (source[from + 3] > packed[to + 3]) packed[to + 3] = source[from + 3];
  }
}

/** Whether a packed box, once transformed, lies within `outer`, but for rounding. */
export function holdsBoxAt({ min, max }: Box, packed: Float64Array, index: number, m: Affine): boolean {
  for (let axis = 0; axis < 3; axis++) {
    // prettier-ignore
    let low = m[axis * 4 + 3], high = low;
    for (let from = 0, at = index * BOX_SIZE; from < 3; from++, at++) {
      const factor = m[axis * 4 + from];
      low += factor * packed[factor > 0 ? at : at + 3];
      high += factor * packed[factor > 0 ? at + 3 : at];
    }
    const slack = (max[axis] - min[axis]) * 1e-13;
    if (!(low >= min[axis] - slack && high <= max[axis] + slack)) return false;
  }
  return true;
}

export function boxAround([x, y, z]: Vec3, reach: number): Box {
  return { min: [x - reach, y - reach, z - reach], max: [x + reach, y + reach, z + reach] };
}

export function centre(box: Box): Vec3 {
  return lerp(box.min, box.max, 0.5);
}

export function size(box: Box): Vec3 {
  return subtract(box.max, box.min);
}

export function diagonal(box: Box): number {
  return isEmpty(box) ? 0 : distance(box.min, box.max);
}

/** Bit n of a corner's index is set where the corner lies at the maximum of axis n. */
export function corners({ min, max }: Box): Vec3[] {
  return Array.from({ length: 8 }, (_, index): Vec3 => [
    (index & 1 ? max : min)[0],
    (index & 2 ? max : min)[1],
    (index & 4 ? max : min)[2],
  ]);
}

/** The shortest distance between two boxes; 0 where they overlap. */
export function gap(a: Box, b: Box): number {
  const along = (axis: number): number => Math.max(0, a.min[axis] - b.max[axis], b.min[axis] - a.max[axis]);
  return Math.hypot(along(0), along(1), along(2));
}

/** The tight box of transformed points, which a transformed box of them would overstate. */
export function boxOfPoints(points: Float32Array | Float64Array, m: Affine): Box {
  // Destructuring would keep these boxed, and reading any after the loop makes V8 throw its compiled loop away.
  // prettier-ignore
  const xx = m[0], xy = m[1], xz = m[2], xw = m[3], yx = m[4], yy = m[5], yz = m[6], yw = m[7], zx = m[8], zy = m[9], zz = m[10], zw = m[11];
  // prettier-ignore
  let minX = Infinity, minY = Infinity, minZ = Infinity, maxX = -Infinity, maxY = -Infinity, maxZ = -Infinity;
  for (let at = 0; at < points.length; at += 3) {
    // prettier-ignore
    const px = points[at], py = points[at + 1], pz = points[at + 2];
    const x = xx * px + xy * py + xz * pz;
    const y = yx * px + yy * py + yz * pz;
    const z = zx * px + zy * py + zz * pz;
    if (x < minX) minX = x;
    if (x > maxX) maxX = x;
    if (y < minY) minY = y;
    if (y > maxY) maxY = y;
    if (z < minZ) minZ = z;
    if (z > maxZ) maxZ = z;
  }
  return { min: [minX + xw, minY + yw, minZ + zw], max: [maxX + xw, maxY + yw, maxZ + zw] };
}

/** A box along the axes of a frame: a part's extent in its own axes, say. */
export interface OrientedBox {
  readonly box: Box;
  readonly frame: Affine;
}

/** What two boxes share. It is empty if they lie apart. */
export function common(a: Box, b: Box): Box {
  return {
    min: [Math.max(a.min[0], b.min[0]), Math.max(a.min[1], b.min[1]), Math.max(a.min[2], b.min[2])],
    max: [Math.min(a.max[0], b.max[0]), Math.min(a.max[1], b.max[1]), Math.min(a.max[2], b.max[2])],
  };
}

/** The box of a box that is transformed. */
export function placeBox(box: Box, m: Affine): Box {
  const [middle, sides] = [transformPoint(m, centre(box)), size(box)];
  const half = (row: number): number =>
    (Math.abs(m[row]) * sides[0] + Math.abs(m[row + 1]) * sides[1] + Math.abs(m[row + 2]) * sides[2]) / 2;
  const reach: Vec3 = [half(0), half(4), half(8)];
  return { min: subtract(middle, reach), max: add(middle, reach) };
}

/** The box that holds some points, and another box too if that is given. */
export function boxWith(points: readonly Vec3[], box: Box = EMPTY_BOX): Box {
  const [min, max]: [number, number, number][] = [[...box.min], [...box.max]];
  for (const point of points) {
    for (let axis = 0; axis < 3; axis++) {
      if (point[axis] < min[axis]) min[axis] = point[axis];
      if (point[axis] > max[axis]) max[axis] = point[axis];
    }
  }
  return { min, max };
}

/** Of the box that holds them. */
export function diagonalOfPoints(points: readonly Vec3[]): number {
  return diagonal(boxWith(points));
}
