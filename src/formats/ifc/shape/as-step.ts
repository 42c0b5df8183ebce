import { transformPoint, type Affine } from '../../../geometry/affine';
import { ORIGIN, subtract } from '../../../geometry/vec3';
import { Descent } from '../../step/part21/descent';
import type { Value } from '../../step/part21/parser';
import type { Entities, StepFile } from '../../step/part21/step-file';
import { asVec3 } from '../../step/shape/placements';
import { readAxes } from './frames';

/** The entities that IFC took over from STEP, and for curves, which of their attributes refer to others. */
// prettier-ignore
const STEP_ENTITIES: Readonly<Record<string, readonly number[]>> = {
  CARTESIAN_POINT: [], VERTEX_LOOP: [], POLY_LOOP: [], LINE: [0, 1], VECTOR: [0], CIRCLE: [0], ELLIPSE: [0],
  POLYLINE: [0], TRIMMED_CURVE: [0, 1, 2], SURFACE_CURVE: [], SEAM_CURVE: [], INTERSECTION_CURVE: [],
  B_SPLINE_CURVE_WITH_KNOTS: [1], RATIONAL_B_SPLINE_CURVE_WITH_KNOTS: [1], PLANE: [], CYLINDRICAL_SURFACE: [],
  SPHERICAL_SURFACE: [], TOROIDAL_SURFACE: [], B_SPLINE_SURFACE_WITH_KNOTS: [],
  RATIONAL_B_SPLINE_SURFACE_WITH_KNOTS: [], RECTANGULAR_TRIMMED_SURFACE: [], SURFACE_OF_REVOLUTION: [],
  SURFACE_OF_LINEAR_EXTRUSION: [],
};
const STEP_NAMES = new Map(
  Object.keys(STEP_ENTITIES).map((name) => [`IFC${name.replaceAll('_', '')}`, name]),
);

/** A trimmed curve holds a circle, which holds its axes, which hold a point. */
const DEEPEST = 8;

interface MadeEntity {
  readonly type: string;
  readonly fields: Value[];
}

/**
 * Shows IFC's geometry to the STEP reader, whose entities differ only by starting with a name. The exceptions are
 * swept surfaces, which IFC gives in axes of their own: those are shown as placed copies, with negative ids.
 */
export class AsStep implements Entities {
  readonly #made: MadeEntity[] = [];

  constructor(private readonly file: StepFile) {}

  typeOf(id: Value): string {
    const type = this.#madeAs(id)?.type ?? this.file.typeOf(id);
    return STEP_NAMES.get(type) ?? type;
  }

  is(id: Value, type: string): boolean {
    return this.typeOf(id) === type;
  }

  args(id: Value): Value[] {
    return this.fields(id);
  }

  fields(id: Value): Value[] {
    const made = this.#madeAs(id);
    if (made) return ['', ...made.fields];
    const [type, fields] = [this.typeOf(id), this.file.fields(id)];
    if (!type.startsWith('SURFACE_OF_')) return ['', ...fields];
    const [profile, position, guide] = fields;
    const axes = readAxes(this.file, position);
    const [curve, placed] = [this.file.fields(profile)[2], this.#placed(guide, axes)];
    return [
      '',
      this.#placed(curve, axes),
      type === 'SURFACE_OF_REVOLUTION' ? placed : this.#make('IFCVECTOR', [placed, 1]),
    ];
  }

  #madeAs(id: Value): MadeEntity | undefined {
    return typeof id === 'number' && id < 0 ? this.#made[-id - 1] : undefined;
  }

  #make(type: string, fields: Value[]): number {
    return -this.#made.push({ type, fields });
  }

  #direction(along: Value, axes: Affine): number {
    return this.#make('IFCDIRECTION', [
      [...subtract(transformPoint(axes, asVec3(along)), transformPoint(axes, ORIGIN))],
    ]);
  }

  /** A copy of a curve, or of what it is made from, moved by `axes`. */
  #placed(id: Value, axes: Affine, descent = new Descent(DEEPEST)): Value {
    if (Array.isArray(id)) return id.map((each) => this.#placed(each, axes, descent));
    if (typeof id !== 'number') return id;
    const below = descent.into(id);
    const [type, fields] = [this.file.typeOf(id), this.file.fields(id)];
    if (type === 'IFCCARTESIANPOINT') return this.#make(type, [[...transformPoint(axes, asVec3(fields[0]))]]);
    if (type === 'IFCDIRECTION') return this.#direction(fields[0], axes);
    if (type.startsWith('IFCAXIS')) {
      const [axis, towardX] = type.endsWith('2D') ? [null, fields[1]] : fields.slice(1);
      return this.#make(type, [
        this.#placed(fields[0], axes, below),
        this.#placed(axis, axes, below) ?? this.#direction([0, 0, 1], axes),
        this.#placed(towardX, axes, below) ?? this.#direction([1, 0, 0], axes),
      ]);
    }
    const references = STEP_ENTITIES[this.typeOf(id)] ?? [];
    return this.#make(
      type,
      fields.map((field, at) => (references.includes(at) ? this.#placed(field, axes, below) : field)),
    );
  }
}
