import { diagonal } from '../../geometry/box';
import { boundsOf, type Model } from '../../model/model';
import { ghostAt, solidAt, STOPS, type Cast } from '../../model/state/blend';
import type { Workspace } from '../../model/workspace';
import type { Clash } from '../../review/clash/clash';

export type Pair = Pick<Clash, 'a' | 'b'> & Partial<Pick<Clash, 'cause'>>;

/** Of `a` and `b`, as 0xRRGGBB. They differ without red and green, and from the selection and the marks. */
export const PAIR_COLORS = [0xe8912d, 0x1fa5b8] as const;

export const sizesOf = (model: Model, { a, b }: Pair): number[] =>
  [a, b].map((part) => diagonal(boundsOf(model, part)));

/** The smaller part is solid, and the larger is glass of its colour, so that what lies within it shows. */
export function castFor(workspace: Workspace, clash: Pair): Cast<Workspace> {
  const { count, subtreeEnd } = workspace.model.parts;
  const [roles, tints] = [new Uint8Array(count).fill(ghostAt(STOPS.new)), new Uint32Array(count)];
  [clash.a, clash.b].forEach((part, side) =>
    tints.fill(0xff000000 | PAIR_COLORS[side], part, subtreeEnd[part]),
  );
  const [ofA, ofB] = sizesOf(workspace.model, clash);
  const solid = clash.cause === 'inside' || ofA <= ofB ? clash.a : clash.b;
  roles.fill(solidAt(STOPS.new), solid, subtreeEnd[solid]);
  return { scene: workspace, roles, tints, maps: [], isCaged: true };
}
