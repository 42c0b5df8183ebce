export type Point = readonly [number, number, number];
/** A reference to an entity, such as `#12`. */
export type Ref = string;

export interface Placement {
  readonly at?: Point;
  readonly axis?: Point;
  readonly towardX?: Point;
}

export interface ProductRefs {
  readonly definition: Ref;
  readonly shape: Ref;
  readonly representation: Ref;
  readonly origin: Ref;
}

const LENGTH_UNITS = { mm: '.MILLI.', cm: '.CENTI.', m: '$' } as const;
export type UnitName = keyof typeof LENGTH_UNITS | 'inch';

/** STEP wants a point in every real number. */
export function real(value: number): string {
  const [digits, exponent] = String(value).split('e');
  return `${digits}${digits.includes('.') ? '' : '.'}${exponent ? `E${exponent}` : ''}`;
}

/** Writes STEP files for the tests and the benchmark. */
export class StepWriter {
  /** Record n is entity #n + `firstId`. Tests edit them to make broken files. */
  readonly records: string[] = [];
  readonly #contexts = new Map<UnitName, Ref>();
  #application: { product: Ref; definition: Ref } | undefined;

  constructor(private readonly firstId = 1) {}

  /** A tag for templates: lists are bracketed, numbers are written as reals, and booleans as .T. and .F. */
  readonly add = (parts: TemplateStringsArray, ...values: unknown[]): Ref => {
    const write = (value: unknown): string => {
      if (Array.isArray(value)) return `(${value.map(write).join(',')})`;
      if (typeof value === 'boolean') return value ? '.T.' : '.F.';
      return typeof value === 'number' ? real(value) : String(value);
    };
    const id = `#${this.records.length + this.firstId}`;
    this.records.push(`${id}=${String.raw(parts, ...values.map(write))};`);
    return id;
  };

  point(at: Point): Ref {
    return this.add`CARTESIAN_POINT('',${at})`;
  }

  direction(along: Point): Ref {
    return this.add`DIRECTION('',${along})`;
  }

  frame({ at = [0, 0, 0], axis = [0, 0, 1], towardX = [1, 0, 0] }: Placement = {}): Ref {
    return this
      .add`AXIS2_PLACEMENT_3D('',${this.point(at)},${this.direction(axis)},${this.direction(towardX)})`;
  }

  context(unit: UnitName = 'mm'): Ref {
    const { add } = this;
    if (!this.#contexts.has(unit)) {
      let length = add`(LENGTH_UNIT()NAMED_UNIT(*)SI_UNIT(${LENGTH_UNITS[unit === 'inch' ? 'mm' : unit]},.METRE.))`;
      if (unit === 'inch') {
        const factor = add`LENGTH_MEASURE_WITH_UNIT(LENGTH_MEASURE(25.4),${length})`;
        length = add`(CONVERSION_BASED_UNIT('INCH',${factor})LENGTH_UNIT()NAMED_UNIT(${add`DIMENSIONAL_EXPONENTS(1.,0.,0.,0.,0.,0.,0.)`}))`;
      }
      const units = [
        length,
        add`(NAMED_UNIT(*)PLANE_ANGLE_UNIT()SI_UNIT($,.RADIAN.))`,
        add`(NAMED_UNIT(*)SI_UNIT($,.STERADIAN.)SOLID_ANGLE_UNIT())`,
      ];
      this.#contexts.set(
        unit,
        add`(GEOMETRIC_REPRESENTATION_CONTEXT(3)GLOBAL_UNIT_ASSIGNED_CONTEXT(${units})REPRESENTATION_CONTEXT('',''))`,
      );
    }
    return this.#contexts.get(unit)!;
  }

  /** A part with some bodies, or with none an assembly. The name is written as it is, escapes and all. */
  product(name: string, items: readonly Ref[] = [], unit: UnitName = 'mm'): ProductRefs {
    const { add } = this;
    if (!this.#application) {
      const application = add`APPLICATION_CONTEXT('automotive design')`;
      this.#application = {
        product: add`PRODUCT_CONTEXT('',${application},'mechanical')`,
        definition: add`PRODUCT_DEFINITION_CONTEXT('part definition',${application},'design')`,
      };
    }
    const product = add`PRODUCT('P${String(this.records.length + this.firstId)}','${name}','',(${this.#application.product}))`;
    const definition = add`PRODUCT_DEFINITION('design','',${add`PRODUCT_DEFINITION_FORMATION('A','',${product})`},${this.#application.definition})`;
    const shape = add`PRODUCT_DEFINITION_SHAPE('','',${definition})`;
    const origin = this.frame();
    const representation = add`SHAPE_REPRESENTATION('',${[origin, ...items]},${this.context(unit)})`;
    add`SHAPE_DEFINITION_REPRESENTATION(${shape},${representation})`;
    return { definition, shape, representation, origin };
  }

  /** Places a product in an assembly, in the assembly's unit. */
  place(parent: ProductRefs, child: ProductRefs, placement: Placement = {}): { relation: Ref; shape: Ref } {
    const { add } = this;
    const usage = add`NEXT_ASSEMBLY_USAGE_OCCURRENCE('','','',${parent.definition},${child.definition},$)`;
    const transform = add`ITEM_DEFINED_TRANSFORMATION('','',${child.origin},${this.frame(placement)})`;
    const relation = add`(REPRESENTATION_RELATIONSHIP('','',${child.representation},${parent.representation})REPRESENTATION_RELATIONSHIP_WITH_TRANSFORMATION(${transform})SHAPE_REPRESENTATION_RELATIONSHIP())`;
    const shape = add`PRODUCT_DEFINITION_SHAPE('','',${usage})`;
    add`CONTEXT_DEPENDENT_SHAPE_REPRESENTATION(${relation},${shape})`;
    return { relation, shape };
  }

  /** The list of styles for a styled item. */
  style([red, green, blue]: Point, transparency = 0): Ref {
    const { add } = this;
    const color = add`COLOUR_RGB('',${red},${green},${blue})`;
    const layers = [
      add`SURFACE_STYLE_FILL_AREA(${add`FILL_AREA_STYLE('',(${add`FILL_AREA_STYLE_COLOUR('',${color})`}))`})`,
    ];
    if (transparency > 0) {
      layers.push(
        add`SURFACE_STYLE_RENDERING_WITH_PROPERTIES(.NORMAL_SHADING.,${color},(${add`SURFACE_STYLE_TRANSPARENT(${transparency})`}))`,
      );
    }
    return add`SURFACE_STYLE_USAGE(.BOTH.,${add`SURFACE_SIDE_STYLE('',${layers})`})`;
  }

  paint(item: Ref, color: Point, transparency = 0): Ref {
    return this
      .add`STYLED_ITEM('',(${this.add`PRESENTATION_STYLE_ASSIGNMENT((${this.style(color, transparency)}))`}),${item})`;
  }

  text(): string {
    return `${STEP_HEADER}${this.records.join('\n')}\n${STEP_TRAILER}`;
  }
}

export const STEP_HEADER = `ISO-10303-21;
HEADER;
FILE_DESCRIPTION((''),'2;1');
FILE_NAME('generated','2027-01-01T00:00:00',(''),(''),'','Partscope tools','');
FILE_SCHEMA(('AUTOMOTIVE_DESIGN'));
ENDSEC;
DATA;
`;
export const STEP_TRAILER = 'ENDSEC;\nEND-ISO-10303-21;\n';
