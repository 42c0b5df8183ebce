import { IDENTITY, multiply, transformPoint, type Affine } from '../../../geometry/affine';
import { pointOn } from '../../../geometry/brep/curves';
import { Edge } from '../../../geometry/brep/edge';
import { MESH_QUALITY } from '../../../geometry/brep/quality';
import { distance, type Vec3 } from '../../../geometry/vec3';
import { createDefinition, type Definition } from '../../../model/definition';
import type { ElementGroup } from '../../../model/mesh';
import { INHERITED } from '../../cad/body-builder';
import { nearOrigin } from '../../near-origin';
import { Descent } from '../part21/descent';
import type { Value } from '../part21/parser';
import type { StepFile } from '../part21/step-file';
import { asList, asNumber, asText, isTyped } from '../part21/values';
import { readCurve } from '../shape/geometry';
import { readAffine, readVec3 } from '../shape/placements';
import { TessellationReader } from '../shape/tessellation';
import type { ContextUnits } from '../shape/units';
import type { Shapes } from './shapes';

/** One dimension, tolerance or note, as the lines and triangles that the file draws it with. */
export interface Annotation {
  readonly name: string;
  /** What it says in text that is not stored as lines. */
  readonly text: string;
  /** Null for one that is given only as text and symbols, which are not drawn. */
  readonly definition: Definition | null;
  /** The representation context whose coordinates it is in. */
  readonly context: Value;
}

const DEEPEST = 16;

/** A file's graphic PMI. Each annotation is read once, though several saved views may show it. */
export function readAnnotations(file: StepFile, shapes: Shapes): Annotation[] {
  const annotations: Annotation[] = [];
  const seen = new Set<Value>();
  const tessellation = new TessellationReader(file);
  for (const model of file.all('DRAUGHTING_MODEL')) {
    const [, items, context] = file.args(model, 'REPRESENTATION');
    const callouts = asList(items).flatMap((item) =>
      file.is(item, 'ANNOTATION_PLANE') ? asList(file.args(item, 'ANNOTATION_PLANE').at(-1)) : [item],
    );
    // Callouts come first, so that the occurrences within them are not listed again on their own.
    const ofKind = (kind: RegExp): Value[] =>
      callouts.filter((item) => file.has(item) && kind.test(file.typeOf(item)));
    for (const item of [...ofKind(/CALLOUT/), ...ofKind(/ANNOTATION_\w*OCCURRENCE/)]) {
      if (seen.has(item)) continue;
      const drawing = new Drawing(file, shapes.unitsOf(model), tessellation, seen);
      drawing.add(item, IDENTITY, new Descent(DEEPEST));
      if (drawing.isPlaceholder) continue;
      const name =
        asText(file.args(item, 'REPRESENTATION_ITEM')[0]) ||
        drawing.text.join(' ') ||
        `Annotation ${annotations.length + 1}`;
      annotations.push({ name, text: drawing.text.join(' '), context, definition: drawing.finish() });
    }
  }
  return annotations;
}

class Drawing {
  readonly text: string[] = [];
  readonly #positions: number[] = [];
  readonly #lines: number[] = [];
  readonly #triangles: number[] = [];

  constructor(
    private readonly file: StepFile,
    private readonly units: ContextUnits,
    private readonly tessellation: TessellationReader,
    private readonly seen: Set<Value>,
  ) {}

  get isPlaceholder(): boolean {
    return this.#positions.length === 0 && this.text.length === 0;
  }

  add(id: Value, placement: Affine, descent: Descent): void {
    const { file } = this;
    if (!file.has(id)) return;
    const below = descent.into(id);
    const type = file.typeOf(id);
    const addAll = (items: Value | undefined, within = placement): void => {
      for (const item of [items ?? []].flat()) this.add(item, within, below);
    };
    if (/CALLOUT|OCCURRENCE|_SET\b/.test(type) && !/TESSELLATED_CURVE_SET|SURFACE_SET/.test(type)) {
      if (this.seen.has(id)) return;
      this.seen.add(id);
    }
    if (type.includes('CALLOUT')) addAll(file.args(id, 'DRAUGHTING_CALLOUT').at(-1));
    else if (type.includes('OCCURRENCE')) addAll(file.args(id, 'STYLED_ITEM')[type.includes(' ') ? 1 : 2]);
    else if (type.includes('TESSELLATED_GEOMETRIC_SET')) {
      const moved = 'REPOSITIONED_TESSELLATED_ITEM';
      const within = file.is(id, moved)
        ? multiply(placement, readAffine(file, file.args(id, moved)[0], 1))
        : placement;
      addAll(file.args(id, 'TESSELLATED_GEOMETRIC_SET').at(-1), within);
    } else if (/^(GEOMETRIC_(CURVE_)?SET|ANNOTATION_FILL_AREA|COMPOSITE_TEXT|COMPOSITE_CURVE)$/.test(type))
      addAll(file.args(id)[1]);
    else if (type === 'COMPOSITE_CURVE_SEGMENT') addAll(file.args(id)[2]);
    else if (type.startsWith('TEXT_LITERAL')) this.text.push(asText(file.args(id)[1]));
    else if (type === 'TESSELLATED_CURVE_SET')
      for (const line of this.tessellation.polylines(id)) this.#addLine(line, placement);
    else if (type.includes('TRIANGULATED')) {
      const { points, triangles } = this.tessellation.triangles(id);
      const first = this.#addPoints(points, placement);
      for (const corner of triangles) this.#triangles.push(first + corner);
    } else if (/POLYLINE|CIRCLE|ELLIPSE|TRIMMED_CURVE|B_SPLINE_CURVE/.test(type))
      this.#addLine(this.#sample(id), placement);
  }

  finish(): Definition | null {
    if (this.#positions.length === 0) return null;
    const { positions, shift } = nearOrigin(
      Float64Array.from(this.#positions, (value) => value * this.units.metres),
    );
    const [triangles, lines, none] = [
      new Uint32Array(this.#triangles),
      new Uint32Array(this.#lines),
      new Uint32Array(0),
    ];
    const groups: ElementGroup[] = [
      { kind: 'triangles', first: 0, count: triangles.length / 3, material: INHERITED },
      { kind: 'lines', first: 0, count: lines.length / 2, material: INHERITED },
    ];
    const mesh = {
      positions,
      normals: new Uint32Array(positions.length / 3),
      triangles,
      lines,
      points: none,
      paint: null,
      groups: groups.filter(({ count }) => count > 0),
    };
    return createDefinition(
      { name: '', mesh, shift },
      { edges: none, area: 0, solid: { whyNot: 'It is an annotation.', isSheet: true } },
    );
  }

  #sample(id: number): readonly Vec3[] {
    const { file } = this;
    if (file.is(id, 'POLYLINE')) return asList(file.args(id)[1]).map((point) => readVec3(file, point));
    const { curve, sameSense } = readCurve(file, id);
    const endAt = (choices: Value): Vec3 => {
      const point = asList(choices).find((choice) => !isTyped(choice));
      const isAngle = curve.type === 'circle' || curve.type === 'ellipse';
      return point
        ? readVec3(file, point)
        : pointOn(curve, asNumber(asList(choices)[0]) * (isAngle ? this.units.radians : 1));
    };
    const [from, to] = file.is(id, 'TRIMMED_CURVE')
      ? file.args(id).slice(2, 4).map(endAt)
      : [curve.start, curve.end].map((t) => pointOn(curve, t));
    const edge = new Edge(from, to, curve, sameSense);
    const size = Math.max(...edge.outline().map((point) => distance(point, from)));
    edge.sample({ ...MESH_QUALITY, deflection: size * MESH_QUALITY.deflection || Infinity });
    return edge.points;
  }

  #addLine(points: readonly Vec3[], placement: Affine): void {
    const first = this.#addPoints(points, placement);
    for (let at = 1; at < points.length; at++) this.#lines.push(first + at - 1, first + at);
  }

  #addPoints(points: readonly Vec3[], placement: Affine): number {
    const first = this.#positions.length / 3;
    for (const point of points) this.#positions.push(...transformPoint(placement, point));
    return first;
  }
}
