import { multiply, type Affine } from '../../../geometry/affine';
import { placeAt, type Vec2 } from '../../../geometry/flat/affine2';
import type { Vec3 } from '../../../geometry/vec3';
import { RECORD } from '../../../model/drawing/drawing';
import type { Look } from '../draw/looks';
import { lifted } from '../draw/object-axes';
import type { Pen } from '../draw/pen';

export interface Arrowhead {
  /** Of its block, in upper case; '' for the usual filled one. */
  readonly name: string;
  readonly size: number;
  readonly look: Look;
}

/** Like every arrowhead's block, these are one unit long and point along x at the origin. */
// prettier-ignore
const [BARBS, TICK]: readonly (readonly Vec2[])[] = [[[-1, 1 / 6], [0, 0], [-1, -1 / 6]], [[-0.5, -0.5], [0.5, 0.5]]];

/** `tip` and `angle` are in the plane of `axes`. The standard shapes are drawn even where the file lacks their blocks. */
export function drawArrowhead(
  pen: Pen,
  { name, size, look }: Arrowhead,
  axes: Affine,
  tip: Vec3,
  angle: number,
): void {
  if (!(size > 0) || name.endsWith('NONE')) return;
  const { path, file } = pen;
  const placement = multiply(axes, lifted(placeAt(tip[0], tip[1], angle, size), tip[2]));
  const block = name === '' ? undefined : (file.blocks.get(name) ?? file.blocks.get(`_${name}`));
  if (block) return pen.drawPart(block, placement, look);
  pen.useAxes(placement);
  const isTick = /OBLIQUE|TICK/.test(name);
  if (isTick) path.polyline(TICK);
  else if (/DOT|ORIGIN|SMALL/.test(name)) path.arc(0, 0, name.includes('SMALL') ? 0.125 : 0.5);
  else path.polyline(BARBS, !name.includes('OPEN'));
  pen.add(isTick || /OPEN|BLANK|ORIGIN|CLOSED$/.test(name) ? RECORD.stroke : RECORD.fill, pen.unbroken(look));
}
