import { STEP_HEADER, STEP_TRAILER, StepWriter, type Placement, type Point, type Ref } from '../step/writer';

const SI_PREFIXES = { mm: '.MILLI.', cm: '.CENTI.', m: '$' } as const;
export type IfcUnit = keyof typeof SI_PREFIXES | 'foot';

export interface ProductOptions extends Placement {
  /** The items of its body. */
  readonly items?: readonly Ref[];
  /** The place that contains it; null for none. By default the first storey. */
  readonly within?: Ref | null;
  /** What it is a part of, in place of being contained. */
  readonly partOf?: Ref;
  /** Its attributes after the representation, as they are written. */
  readonly rest?: string;
}

/** Writes IFC files for the tests and the benchmark. It starts with a project, a site, a building and a storey. */
export class IfcWriter {
  readonly #step = new StepWriter();
  readonly records = this.#step.records;
  readonly add = this.#step.add;
  readonly context: Ref;
  readonly project: Ref;
  readonly site: Ref;
  readonly building: Ref;
  readonly storey: Ref;

  constructor(
    unit: IfcUnit = 'm',
    private readonly schema = 'IFC4',
  ) {
    const { add } = this;
    let length = add`IFCSIUNIT(*,.LENGTHUNIT.,${SI_PREFIXES[unit === 'foot' ? 'm' : unit]},.METRE.)`;
    if (unit === 'foot') {
      const factor = add`IFCMEASUREWITHUNIT(IFCRATIOMEASURE(0.3048),${length})`;
      length = add`IFCCONVERSIONBASEDUNIT(${add`IFCDIMENSIONALEXPONENTS(1,0,0,0,0,0,0)`},.LENGTHUNIT.,'FOOT',${factor})`;
    }
    const units = add`IFCUNITASSIGNMENT(${[length, add`IFCSIUNIT(*,.PLANEANGLEUNIT.,$,.RADIAN.)`]})`;
    this.context = add`IFCGEOMETRICREPRESENTATIONCONTEXT($,'Model',3,1.E-5,${this.axes()},$)`;
    this.project = this.root('IFCPROJECT', 'Project', `$,$,$,(${this.context}),${units}`);
    this.site = this.product('IFCSITE', 'Site', { partOf: this.project, rest: '$,.ELEMENT.,$,$,$,$,$' });
    this.building = this.product('IFCBUILDING', 'Building', { partOf: this.site, rest: '$,.ELEMENT.,$,$,$' });
    this.storey = this.product('IFCBUILDINGSTOREY', 'Ground', {
      partOf: this.building,
      rest: '$,.ELEMENT.,0.',
    });
  }

  /** An entity with a GlobalId and a name. `rest` is its attributes after the description. */
  root(type: string, name: string, rest: string): Ref {
    return this.add`${type}('${String(this.records.length + 1).padStart(22, '0')}',$,'${name}',$,${rest})`;
  }

  /** An IfcRel…, given by the rest of its name. Its two ends are in the order that the schema has them. */
  relate(kind: string, first: Ref | readonly Ref[], second: Ref | readonly Ref[]): Ref {
    const ends = [first, second].map((end) => (typeof end === 'string' ? end : `(${end.join()})`));
    return this.root(`IFCREL${kind}`, '', ends.join());
  }

  point(at: readonly number[]): Ref {
    return this.add`IFCCARTESIANPOINT(${at})`;
  }

  direction(along: readonly number[]): Ref {
    return this.add`IFCDIRECTION(${along})`;
  }

  axes({ at = [0, 0, 0], axis, towardX }: Placement = {}): Ref {
    const directions =
      axis || towardX
        ? [axis ?? [0, 0, 1], towardX ?? [1, 0, 0]].map((each) => this.direction(each))
        : ['$', '$'];
    return this.add`IFCAXIS2PLACEMENT3D(${this.point(at)},${directions.join()})`;
  }

  /** Closed. */
  polyline(corners: readonly (readonly number[])[]): Ref {
    const points = corners.map((corner) => this.point(corner));
    return this.add`IFCPOLYLINE(${[...points, points[0]]})`;
  }

  extrusion(profile: Ref, depth: number, placement?: Placement): Ref {
    return this
      .add`IFCEXTRUDEDAREASOLID(${profile},${this.axes(placement)},${this.direction([0, 0, 1])},${depth})`;
  }

  /** With its lowest corner at the placement's origin. */
  box([x, y, z]: Point, placement?: Placement): Ref {
    const middle = this.add`IFCAXIS2PLACEMENT2D(${this.point([x / 2, y / 2])},$)`;
    return this.extrusion(this.add`IFCRECTANGLEPROFILEDEF(.AREA.,$,${middle},${x},${y})`, z, placement);
  }

  shell(corners: readonly Point[], faces: readonly (readonly number[])[]): Ref {
    const { add } = this;
    const points = corners.map((corner) => this.point(corner));
    const loops = faces.map((face) => add`IFCPOLYLOOP(${face.map((corner) => points[corner])})`);
    return add`IFCCLOSEDSHELL(${loops.map((loop) => add`IFCFACE((${add`IFCFACEOUTERBOUND(${loop},.T.)`}))`)})`;
  }

  representation(items: readonly Ref[]): Ref {
    const kinds = {
      IFCMAPPEDITEM: 'MappedRepresentation',
      IFCFACETEDBREP: 'Brep',
      IFCBOOLEANCLIPPINGRESULT: 'Clipping',
    };
    const record = this.records[Number(items[0].slice(1)) - 1] ?? '';
    const kind = Object.entries(kinds).find(([type]) => record.includes(`=${type}(`))?.[1] ?? 'SweptSolid';
    return this.add`IFCSHAPEREPRESENTATION(${this.context},'Body','${kind}',${items})`;
  }

  map(items: readonly Ref[]): Ref {
    return this.add`IFCREPRESENTATIONMAP(${this.axes()},${this.representation(items)})`;
  }

  mapped(map: Ref, at: Point = [0, 0, 0]): Ref {
    return this
      .add`IFCMAPPEDITEM(${map},${this.add`IFCCARTESIANTRANSFORMATIONOPERATOR3D($,$,${this.point(at)},1.,$)`})`;
  }

  product(type: string, name: string, options: ProductOptions = {}): Ref {
    const { add } = this;
    const { items, within = this.storey, partOf, rest = '$,$' } = options;
    const shape = items ? add`IFCPRODUCTDEFINITIONSHAPE($,$,(${this.representation(items)}))` : '$';
    const product = this.root(
      type,
      name,
      `$,${add`IFCLOCALPLACEMENT($,${this.axes(options)})`},${shape},${rest}`,
    );
    if (partOf) this.relate('AGGREGATES', partOf, [product]);
    else if (within) this.relate('CONTAINEDINSPATIALSTRUCTURE', [product], within);
    return product;
  }

  opening(host: Ref, items: readonly Ref[], placement?: Placement): Ref {
    const opening = this.product('IFCOPENINGELEMENT', 'Opening', { ...placement, items, within: null });
    this.relate('VOIDSELEMENT', host, opening);
    return opening;
  }

  /** The values are written as they are, such as `IFCLABEL('A')`. */
  propertySet(name: string, values: Readonly<Record<string, string>>, owner?: Ref): Ref {
    const properties = Object.entries(values).map(
      ([key, value]) => this.add`IFCPROPERTYSINGLEVALUE('${key}',$,${value},$)`,
    );
    const set = this.root('IFCPROPERTYSET', name, `(${properties.join()})`);
    if (owner) this.relate('DEFINESBYPROPERTIES', [owner], set);
    return set;
  }

  /** Colours an item, or with `$` for that, makes a style for a material. */
  paint(item: Ref, [red, green, blue]: Point, transparency = 0): Ref {
    const { add } = this;
    const shading = add`IFCSURFACESTYLESHADING(${add`IFCCOLOURRGB($,${red},${green},${blue})`},${transparency})`;
    return add`IFCSTYLEDITEM(${item},(${add`IFCSURFACESTYLE($,.BOTH.,(${shading}))`}),$)`;
  }

  text(): string {
    return `${STEP_HEADER.replace('AUTOMOTIVE_DESIGN', this.schema)}${this.records.join('\n')}\n${STEP_TRAILER}`;
  }
}
