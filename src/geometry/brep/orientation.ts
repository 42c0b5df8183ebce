import type { Edge } from './edge';
import type { FaceMesh } from './face-mesh';

export interface Orientation {
  /** Per face: whether its mesh must be turned over to face out. */
  readonly turned: readonly boolean[];
  /** Edges with an odd number of faces. */
  readonly openEdges: number;
}

/**
 * Makes the faces of one shell agree across their edges, whatever the file says. A closed shell is then turned to
 * face out, or in if it is a void; an open one keeps the side that most of it has in the file.
 */
export function orientShell(faces: readonly FaceMesh[], isVoid: boolean): Orientation {
  const facesOn = new Map<Edge, number[]>();
  faces.forEach(({ edges }, face) => {
    for (const edge of edges.keys()) if (!facesOn.get(edge)?.push(face)) facesOn.set(edge, [face]);
  });
  const turned: boolean[] = [];
  for (let seed = 0; seed < faces.length; seed++) {
    if (turned[seed] !== undefined) continue;
    turned[seed] = faces[seed].isReversed;
    const joined = [seed];
    for (const face of joined) {
      for (const [edge, { forward }] of faces[face].edges) {
        const sharing = facesOn.get(edge)!;
        const other = sharing[0] === face ? sharing[1] : sharing[0];
        if (sharing.length !== 2 || turned[other] !== undefined) continue;
        turned[other] = faces[other].edges.get(edge)!.forward === (forward !== turned[face]);
        joined.push(other);
      }
    }
    const against = joined.filter((face) => turned[face] !== faces[face].isReversed).length;
    if (against > joined.length / 2) for (const face of joined) turned[face] = !turned[face];
  }

  let openEdges = 0;
  for (const [edge, sharing] of facesOn) if (sharing.length % 2 === 1 && edge.length > 0) openEdges++;
  const volume = faces.reduce((sum, face, at) => sum + (turned[at] ? -face.volume : face.volume), 0);
  const isInsideOut = openEdges === 0 && volume < 0 !== isVoid;
  return { turned: isInsideOut ? turned.map((each) => !each) : turned, openEdges };
}
