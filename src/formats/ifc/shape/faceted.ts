import { INHERITED } from '../../cad/body-builder';
import { BrokenEntity, type Value } from '../../step/part21/parser';
import type { StepFile } from '../../step/part21/step-file';
import { asList, asNumbers, unlessBroken } from '../../step/part21/values';
import { asVec3, readVec3 } from '../../step/shape/placements';
import { addFace, addPoint, emptyFacets, Unsupported, type Facets } from './facets';
import type { Styles } from './styles';

/** Gives a material to the triangles from number `first` on. */
function paint({ triangles, materials }: Facets, first: number, material: number | undefined): void {
  if (material === undefined) return;
  while (materials.length < first) materials.push(INHERITED);
  while (materials.length < triangles.length / 3) materials.push(material);
}

interface PointList {
  readonly id: Value;
  readonly points: Value[];
  /** Per point, its number in the face set that took it last, so that no set need clear them. */
  readonly numbers: Uint32Array;
  readonly takenBy: Uint32Array;
}

/** Reads the shapes that are written as flat faces. */
export class FacetedReader {
  /** Some exporters give many face sets one long list of points. Besides the last, only one that has had to be read again is kept. */
  readonly #lists = new Map<Value, PointList | null>();
  #last: PointList | undefined;
  #uses = 0;

  constructor(
    private readonly file: StepFile,
    private readonly styles: Styles,
  ) {}

  /** A shell of polygons. A face that is broken is left out, and noted. */
  shell(id: number): Facets {
    const { file, styles } = this;
    const facets = emptyFacets();
    const numbers = new Map<Value, number>();
    const numberOf = (point: Value): number => {
      let number = numbers.get(point);
      if (number === undefined) numbers.set(point, (number = addPoint(facets, readVec3(file, point))));
      return number;
    };
    const loopOf = (bound: Value): number[] => {
      const [loop, orientation] = file.fields(bound);
      if (file.typeOf(loop) !== 'IFCPOLYLOOP') throw new Unsupported();
      const corners = asList(file.fields(loop)[0]).map(numberOf);
      return orientation === false ? corners.reverse() : corners;
    };
    const material = styles.ofItem(id);
    for (const face of asList(file.fields(id)[0])) {
      const first = facets.triangles.length / 3;
      unlessBroken(
        () => addFace(facets, asList(file.fields(face)[0]).map(loopOf)),
        (fault) => void (facets.fault ||= fault),
      );
      paint(facets, first, styles.ofItem(face) ?? material);
    }
    return facets;
  }

  /** An IfcTriangulatedFaceSet, an IfcTriangulatedIrregularNetwork or an IfcPolygonalFaceSet. */
  faceSet(id: number): Facets {
    const { file } = this;
    const [type, fields] = [file.typeOf(id), file.fields(id)];
    const isPolygonal = type === 'IFCPOLYGONALFACESET';
    const [faces, indirect, flags] = fields.slice(isPolygonal ? 2 : 3).map(asList);
    const { points, numbers, takenBy } = this.#pointList(fields[0]);
    const use = ++this.#uses;
    // In the first edition of IFC4, this attribute held triples that index the normals.
    const places = typeof indirect?.[0] === 'number' ? asNumbers(indirect) : null;

    const facets = emptyFacets();

    const numberOf = (index: Value): number => {
      const place = (places ? places[(index as number) - 1] : (index as number)) - 1;
      if (!(place in points)) throw new BrokenEntity(`face set #${id} names a point that it does not have`);
      if (takenBy[place] !== use) numbers[place] = addPoint(facets, asVec3(points[place]));
      takenBy[place] = use;
      return numbers[place];
    };
    const colors = this.styles.ofFaces(id);
    faces?.forEach((face, at) => {
      // A terrain marks its holes with negative flags.
      if ((flags?.[at] as number) < 0) return;
      const [outer, holes] = isPolygonal ? file.fields(face) : [face];
      const first = facets.triangles.length / 3;
      addFace(
        facets,
        [outer, ...asList(holes)].map((loop) => asList(loop).map(numberOf)),
      );
      paint(facets, first, colors[at] ?? (isPolygonal ? this.styles.ofItem(face) : undefined));
    });
    return facets;
  }

  #pointList(id: Value): PointList {
    const known = this.#last?.id === id ? this.#last : this.#lists.get(id);
    if (known) return known;
    const points = asList(this.file.fields(id)[0]);
    const list = {
      id,
      points,
      numbers: new Uint32Array(points.length),
      takenBy: new Uint32Array(points.length),
    };
    this.#lists.set(id, known === null ? list : null);
    return (this.#last = list);
  }
}
