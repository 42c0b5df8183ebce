import { column, IDENTITY, inverse, multiply, transformPoint, type Affine } from '../../../geometry/affine';
import { frameAlong } from '../../../geometry/frame';
import { add, addScaled, AXES, cross, normalize, subtract, type Vec3 } from '../../../geometry/vec3';
import { BrokenEntity, type Value } from '../../step/part21/parser';
import type { StepFile } from '../../step/part21/step-file';
import { asList, unlessBroken } from '../../step/part21/values';
import { asAffine } from '../../step/shape/placements';
import type { IfcFile } from '../file/ifc-file';
import { asReferences, numberOr } from '../file/values';
import { curvePoints } from './curves';
import { directionOr, readAxes } from './frames';

const DEEPEST = 1000;
const [X, , Z] = AXES;

/** The linear placements that are given only as a distance along a curve, which takes web-ifc to follow. */
export function placementsAlongCurves(file: StepFile): number[] {
  return file.all('IFCLINEARPLACEMENT').filter((id) => unlessBroken(() => file.fields(id).at(-1)) === null);
}

/** Where objects are in the world, in the file's unit. */
export class Placements {
  readonly #known = new Map<Value, Affine>([[null, IDENTITY]]);
  #gridsByAxis: Map<number, Value> | undefined;

  constructor(
    private readonly ifc: IfcFile,
    private readonly alongCurves: ReadonlyMap<Value, Affine>,
  ) {}

  of(id: Value, depth = 0): Affine {
    if (depth > DEEPEST) throw new BrokenEntity(`placement #${id as number} is relative to itself`);
    if (!this.#known.has(id)) this.#known.set(id, this.#read(id, depth + 1));
    return this.#known.get(id)!;
  }

  #read(id: Value, depth: number): Affine {
    const { file } = this.ifc;
    const fields = file.fields(id);
    if (file.typeOf(id) === 'IFCGRIDPLACEMENT') return this.#onGrid(fields.at(-2)!, fields.at(-1)!, depth);
    const base = this.of(fields[0], depth);
    // A linear placement ends with the Cartesian one that it comes to, if it states that.
    const isAlongCurve = file.typeOf(id) === 'IFCLINEARPLACEMENT' && fields.at(-1) === null;
    return isAlongCurve ? this.#alongCurve(id, base) : multiply(base, readAxes(file, fields.at(-1)));
  }

  #alongCurve(id: Value, base: Affine): Affine {
    const { file } = this.ifc;
    const onCurve = this.alongCurves.get(id);
    if (!onCurve) throw new BrokenEntity('its place along an alignment could not be found');
    const relative = file.fields(id)[1];
    const [, axis, towardX] = file.is(relative, 'IFCAXIS2PLACEMENTLINEAR') ? file.fields(relative) : [];
    if (!file.has(towardX)) return onCurve;
    // web-ifc turns a stated direction with the curve. Exporters mean it as it stands, as their Cartesian ones show.
    const origin = transformPoint(inverse(base), column(onCurve, 3));
    return multiply(
      base,
      asAffine(frameAlong(origin, directionOr(file, axis, Z), directionOr(file, towardX, X))),
    );
  }

  #onGrid(location: Value, toward: Value, depth: number): Affine {
    const { file } = this.ifc;
    const origin = this.#crossing(location);
    const towardX = file.is(toward, 'IFCVIRTUALGRIDINTERSECTION')
      ? subtract(this.#crossing(toward), origin)
      : directionOr(file, toward, X);
    this.#gridsByAxis ??= new Map(
      file.all('IFCGRID').flatMap((grid) => {
        const fields = file.fields(grid);
        return fields
          .slice(7, 10)
          .flatMap((axes) => asReferences(axes).map((axis) => [axis, fields[5]] as const));
      }),
    );
    const grid = this.#gridsByAxis.get(asReferences(file.fields(location)[0])[0]) ?? null;
    return multiply(this.of(grid, depth), asAffine(frameAlong(origin, Z, towardX)));
  }

  /** Where two straight axes of a grid meet, once each is moved to its left by its offset. */
  #crossing(id: Value): Vec3 {
    const { file } = this.ifc;
    const [axes, offsets] = file.fields(id).map(asList);
    const [a, b] = [0, 1].map((at) => {
      const [, curve, sameSense] = file.fields(axes[at]);
      const points = curvePoints(this.ifc, curve);
      if (points.length !== 2) throw new BrokenEntity('it is placed on a curved axis of a grid');
      const [from, to] = sameSense === false ? points.toReversed() : points;
      const along = normalize(subtract(to, from));
      return { along, from: addScaled(from, cross(Z, along), numberOr(offsets[at], 0)) };
    });
    const reach = cross(subtract(b.from, a.from), b.along)[2] / cross(a.along, b.along)[2];
    if (!Number.isFinite(reach)) throw new BrokenEntity('it is placed on axes of a grid that do not meet');
    return add(addScaled(a.from, a.along, reach), [0, 0, numberOr(offsets[2], 0)]);
  }
}
