import { angleBetween } from '../../../geometry/analytic/axes';
import { subtract } from '../../../geometry/vec3';
import { mostTurn, type MeshWalk } from './mesh-walk';
import type { Edge } from './shape';
import { splitChain } from './split-chain';

/** In each direction. It bounds the cost of a hover on the ragged rim of a scan. */
const MOST_LINKS = 5000;

interface Link {
  readonly segment: number;
  readonly far: number;
}

/** Follows the straightest way on from the end of a segment, until a corner or a segment that is `used`. */
function follow(walk: MeshWalk, from: number, to: number, used: Set<number>): Link[] {
  const links: Link[] = [];
  for (let [before, here] = [from, to]; links.length < MOST_LINKS;) {
    const [point, ways] = [walk.point(here), walk.segmentsAt(here)];
    const heading = subtract(point, walk.point(before));
    let [next, leastTurn] = [null as Link | null, mostTurn(ways.length > 2)];
    for (const way of ways) {
      const turn = angleBetween(heading, subtract(walk.point(way.far), point));
      if (turn < leastTurn) [next, leastTurn] = [way, turn];
    }
    if (!next || used.has(next.segment)) break;
    used.add(next.segment);
    links.push(next);
    if (walk.isSamePlace(next.far, from)) break;
    [before, here] = [here, next.far];
  }
  return links;
}

/** The lines, arcs and curves of the smooth chain that an edge segment is in. */
export function recoverEdges(walk: MeshWalk, segment: number): Edge[] {
  const [from, to] = walk.definition.edges.subarray(segment * 2, segment * 2 + 2);
  const used = new Set([segment]);
  const ahead = follow(walk, from, to, used);
  const isClosed = ahead.length > 0 && walk.isSamePlace(ahead.at(-1)!.far, from);
  const behind = isClosed ? [] : follow(walk, to, from, used).reverse();
  const vertices = [...behind.map(({ far }) => far), from, to, ...ahead.map(({ far }) => far)];
  const segments = [...behind, { segment }, ...ahead].map((link) => link.segment);
  return splitChain(
    vertices.map((vertex) => walk.point(vertex)),
    isClosed,
    walk,
  ).map(({ curve, ends, links }) => ({
    curve,
    ends,
    segments: links.map((link) => segments[link]),
    isExact: false,
  }));
}
