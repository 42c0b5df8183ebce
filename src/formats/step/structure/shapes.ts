import { IDENTITY, inverse, multiply, type Affine } from '../../../geometry/affine';
import { checkLimit } from '../../limits';
import type { Value } from '../part21/parser';
import type { StepFile } from '../part21/step-file';
import { asList, asNumber, unlessBroken } from '../part21/values';
import { readAffine } from '../shape/placements';
import { readContextUnits, type ContextUnits } from '../shape/units';
import { readBody, type Body } from './bodies';
import { Links } from './links';
import type { Styles } from './styles';

export interface PlacedBody {
  readonly body: Body;
  readonly placement: Affine;
}

/** A representation that is placed within another. */
export interface Mapping {
  readonly item: Value;
  readonly representation: Value;
  readonly placement: Affine;
}

/** What some representations hold. */
export interface Content {
  readonly bodies: PlacedBody[];
  readonly mappings: Mapping[];
  /** Why some of it could not be read. */
  readonly faults: string[];
  readonly remarks: string[];
  hasCurves: boolean;
}

/** A representation that others map, without the mappings that would close a circle. */
interface Mapped extends Pick<Content, 'bodies' | 'mappings' | 'faults'> {
  /** How many things one use of it places, and how deeply they nest. */
  size: number;
  height: number;
}

const RELATIONSHIPS = ['SHAPE_REPRESENTATION_RELATIONSHIP', 'REPRESENTATION_RELATIONSHIP'];
const WITH_TRANSFORMATION = 'REPRESENTATION_RELATIONSHIP_WITH_TRANSFORMATION';

/** The shape side of a file: representations, their units, the bodies in them and the transforms between them. */
export class Shapes {
  readonly #bodies = new Map<Value, Body | null>();
  readonly #units = new Map<Value, ContextUnits>();
  readonly #shapesOf: Links;
  readonly #definedBy: Links;
  readonly #defining: Links;
  readonly #relations: readonly [Links, Links];
  readonly #placing: Links;
  readonly #parsed = new Map<Value, Value[]>();
  readonly #claimed = new Set<Value>();
  readonly #aspects: Links;
  readonly #describing: Links;
  /** Null while those that it maps are being read. */
  readonly #mapped = new Map<Value, Mapped | null>();
  #flattened = 0;

  constructor(
    private readonly file: StepFile,
    private readonly styles: Styles,
  ) {
    this.#shapesOf = new Links(file, ['PRODUCT_DEFINITION_SHAPE'], 2);
    this.#aspects = new Links(file, ['SHAPE_ASPECT'], 2);
    this.#describing = new Links(file, ['PROPERTY_DEFINITION'], 2);
    this.#definedBy = new Links(file, ['SHAPE_DEFINITION_REPRESENTATION'], 0);
    this.#defining = new Links(file, ['SHAPE_DEFINITION_REPRESENTATION'], 1);
    this.#placing = new Links(file, ['CONTEXT_DEPENDENT_SHAPE_REPRESENTATION'], 1);
    this.#relations = [
      new Links(file, RELATIONSHIPS, 2, RELATIONSHIPS[1]),
      new Links(file, RELATIONSHIPS, 3, RELATIONSHIPS[1]),
    ];
  }

  /** The units of every context that has been read. */
  get unitsSeen(): ContextUnits[] {
    return [...this.#units.values()];
  }

  unitsOf(representation: Value): ContextUnits {
    const context = this.#parts(representation)[2];
    if (!this.#units.has(context)) {
      this.file.typeOf(context);
      this.#units.set(context, readContextUnits(this.file, context));
    }
    return this.#units.get(context)!;
  }

  /** Those of a product or an occurrence, and those that are tied to them in the same place. */
  representationsOf(subject: Value): Value[] {
    const found = new Set(
      this.#shapesOf.to(subject).flatMap(({ id }) => this.#definedBy.to(id).map(({ args }) => args[1])),
    );
    for (const representation of found) {
      for (const { id, args } of this.#relations.flatMap((links) => links.to(representation))) {
        if (this.file.is(id, WITH_TRANSFORMATION)) continue;
        for (const other of [args[2], args[3]]) if (!this.#isOfProduct(other)) found.add(other);
      }
    }
    return [...found];
  }

  /** Older exporters hang a part's bodies on aspects of its shape. */
  aspectRepresentationsOf(subject: Value): Value[] {
    const aspects = this.#shapesOf.to(subject).flatMap(({ id }) => this.#aspects.to(id));
    return aspects
      .flatMap(({ id }) => this.#describing.to(id))
      .flatMap(({ id }) => this.#definedBy.to(id).map(({ args }) => args[1]));
  }

  isClaimed(item: Value): boolean {
    return this.#claimed.has(item);
  }

  /** The relationships that place an occurrence. */
  relationsOf(occurrence: Value): Value[] {
    return this.#shapesOf.to(occurrence).flatMap(({ id }) => this.#placing.to(id).map(({ args }) => args[0]));
  }

  /** From the child's coordinates to the parent's. Some exporters write the two the other way round. */
  placementBy(
    relation: Value,
    childRepresentations: readonly Value[],
    parentRepresentations: readonly Value[],
  ): Affine {
    const { file } = this;
    const [, , first, second] = file.args(relation, RELATIONSHIPS[1]);
    if (!file.is(relation, WITH_TRANSFORMATION)) return IDENTITY;
    const operator = file.args(relation, WITH_TRANSFORMATION).at(-1)!;
    const isBackward =
      !childRepresentations.includes(first) &&
      (childRepresentations.includes(second) || parentRepresentations.includes(first));
    const [from, to] = [first, second].map((each) => this.unitsOf(each).metres);
    const [, , origin, target] = file.args(operator);
    const placement = file.is(operator, 'ITEM_DEFINED_TRANSFORMATION')
      ? multiply(readAffine(file, target, to), inverse(readAffine(file, origin, from)))
      : readAffine(file, operator, to);
    return isBackward ? inverse(placement) : placement;
  }

  contentOf(representations: readonly Value[]): Content {
    const content: Content = { bodies: [], mappings: [], faults: [], remarks: [], hasCurves: false };
    const attempt = (read: () => void): void =>
      unlessBroken(read, (fault) => void content.faults.push(fault));
    const seen = new Set<Value>();
    for (const representation of representations) {
      attempt(() => {
        for (const item of asList(this.#parts(representation)[1])) {
          if (!seen.has(item)) attempt(() => this.#addItem(content, item, representation));
          seen.add(item);
        }
      });
    }
    // A file may give a shape both exactly and as triangles.
    const isExact = ({ body }: PlacedBody): boolean => body.plan.kind === 'brep';
    const hasExact = content.bodies.some((placed) => isExact(placed) && placed.body.plan.isSolid);
    return {
      ...content,
      bodies: content.bodies.filter((placed) => !hasExact || placed.body.plan.kind !== 'tessellated'),
    };
  }

  /** Adds the bodies of the representations that some content maps, and of those that they map in turn. */
  flatten(content: Content): void {
    for (const { representation } of content.mappings)
      checkLimit('parts', (this.#flattened += this.#measure(representation, 0).size));
    const add = ({ representation, placement }: Mapping): void => {
      const { bodies, mappings, faults } = this.#mapped.get(representation)!;
      for (const fault of faults) content.faults.push(fault);
      for (const placed of bodies)
        content.bodies.push({ ...placed, placement: multiply(placement, placed.placement) });
      for (const inner of mappings) add({ ...inner, placement: multiply(placement, inner.placement) });
    };
    content.mappings.forEach(add);
  }

  /** Reads each once and counts what it expands to, so that a bomb is refused before any of it is placed. */
  #measure(representation: Value, depth: number): Mapped {
    const known = this.#mapped.get(representation);
    checkLimit('levels of nesting', depth + (known?.height ?? 0));
    if (known) return known;
    const { bodies, mappings, faults } = this.contentOf([representation]);
    const mapped: Mapped = {
      bodies,
      faults,
      mappings: [],
      size: 1 + bodies.length + faults.length,
      height: 0,
    };
    this.#mapped.set(representation, null);
    for (const mapping of mappings) {
      if (this.#mapped.get(mapping.representation) === null) {
        faults.push(`shape #${mapping.representation as number} contains itself`);
        continue;
      }
      const { size, height } = this.#measure(mapping.representation, depth + 1);
      mapped.mappings.push(mapping);
      mapped.size += size;
      mapped.height = Math.max(mapped.height, height + 1);
    }
    this.#mapped.set(representation, mapped);
    return mapped;
  }

  #addItem(content: Content, item: Value, representation: Value): void {
    const { file } = this;
    const type = file.typeOf(item);
    if (type.startsWith('AXIS2')) return;
    this.#claimed.add(item);
    const units = this.unitsOf(representation);
    if (type === 'MAPPED_ITEM') {
      const [, map, target] = file.args(item);
      const [origin, mapped] = file.args(map);
      const placement = multiply(
        readAffine(file, target, units.metres),
        inverse(readAffine(file, origin, this.unitsOf(mapped).metres)),
      );
      return void content.mappings.push({ item, representation: mapped, placement });
    }
    if (!this.#bodies.has(item)) {
      this.#bodies.set(
        item,
        readBody(
          file,
          asNumber(item),
          representation,
          asNumber(this.#parts(representation)[2]),
          units,
          this.styles,
        ),
      );
    }
    const body = this.#bodies.get(item);
    if (body) content.bodies.push({ body, placement: IDENTITY });
    else content.hasCurves ||= /CURVE|WIREFRAME|GEOMETRIC_SET/.test(type);
  }

  /** Name, items and context. An assembly's list of items is long, and is asked for once for each part in it. */
  #parts(representation: Value): Value[] {
    if (!this.#parsed.has(representation))
      this.#parsed.set(representation, this.file.args(representation, 'REPRESENTATION'));
    return this.#parsed.get(representation)!;
  }

  #isOfProduct(representation: Value): boolean {
    const { file } = this;
    const subjectOf = (shape: Value): Value =>
      file.is(shape, 'PRODUCT_DEFINITION_SHAPE') ? file.args(shape)[2] : null;
    return this.#defining.to(representation).some(({ args }) => {
      const subject = subjectOf(args[0]);
      return file.has(subject) && file.typeOf(subject).startsWith('PRODUCT_DEFINITION');
    });
  }
}
