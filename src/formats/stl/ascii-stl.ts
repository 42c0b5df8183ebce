import { countUpTo } from '../../geometry/index-lists';
import { triangulatePolygon } from '../../geometry/mesh/polygon';
import type { MeshModel } from '../mesh/mesh-model';
import { NumberList } from '../../model/number-list';
import { keywordOf, TextScanner } from '../mesh/text-scanner';
import { nearOrigin } from '../near-origin';
import { shareCorners } from './shared-corners';

const [SOLID, FACET, VERTEX, END_FACET, END_SOLID, END] = [
  'solid',
  'facet',
  'vertex',
  'endfacet',
  'endsolid',
  'end',
].map(keywordOf);

/** Adds a part for each solid. Only the corners matter: normals are often wrong, and the other words say nothing. */
export function readAsciiStl(bytes: Uint8Array, model: MeshModel, progress: (done: number) => void): void {
  const scanner = new TextScanner(bytes);
  let corners = new NumberList(Float64Array);
  let name = '';
  let solids = 0;
  /** Where the open facet's corners start, or -1 between facets. */
  let facetStart = -1;

  function endFacet(): void {
    if (facetStart < 0) throw scanner.fault('ends a facet that did not begin');
    const count = (corners.length - facetStart) / 3;
    if (count < 3) throw scanner.fault('ends a facet that has fewer than three vertices');
    if (count > 3) cutUp(corners, facetStart);
    facetStart = -1;
  }

  function endSolid(): void {
    if (facetStart >= 0) throw scanner.fault('is within a facet that never ends');
    if (corners.length === 0) return;
    const { positions, shift } = nearOrigin(corners.values);
    const shared = shareCorners(new DataView(positions.buffer), positions.length / 9, 36);
    model.addPart(name || model.defaultName + (solids > 0 ? ` ${solids + 1}` : ''), {
      ...shared,
      shift,
      isWelded: true,
    });
    solids++;
    corners = new NumberList(Float64Array);
    progress(scanner.at / bytes.length);
  }

  while (scanner.findWord()) {
    let word = scanner.keyword();
    // Some programs write "end facet" and "end solid".
    if (word === END && scanner.findWordOnLine())
      word = { [FACET]: END_FACET, [SOLID]: END_SOLID }[scanner.keyword()] ?? END;
    if (word === VERTEX) {
      if (facetStart < 0) throw scanner.fault('has a vertex outside any facet');
      for (let axis = 0; axis < 3; axis++) corners.push(scanner.number());
    } else if (word === FACET) {
      if (facetStart >= 0) endFacet();
      facetStart = corners.length;
    } else if (word === END_FACET) endFacet();
    else if (word === SOLID || word === END_SOLID) {
      endSolid();
      name = scanner.restOfLine().replace(/^"(.*)"$/, '$1');
      if (word === END_SOLID) name = '';
    }
  }
  if (corners.length > 0) model.warn('It does not end with “endsolid”, so it may be cut short.');
  endSolid();
}

/** Replaces the last facet, which has more than three corners, with triangles. */
function cutUp(corners: NumberList<Float64Array>, start: number): void {
  const polygon = corners.values.slice(start);
  const count = polygon.length / 3;
  corners.length = start;
  triangulatePolygon(polygon, countUpTo(count), 0, count, (...triangle) => {
    for (const corner of triangle)
      for (let axis = 0; axis < 3; axis++) corners.push(polygon[corner * 3 + axis]);
  });
}
