import { IDENTITY, type Affine } from '../../../geometry/affine';
import type { Property } from '../../../model/properties';
import type { Palette } from '../../cad/palette';
import { damaged, messageOf } from '../../import-error';
import { checkLimit, isPastLimit } from '../../limits';
import type { Value } from '../part21/parser';
import { missingEntity, type StepFile } from '../part21/step-file';
import { asText, unlessBroken } from '../part21/values';
import { readAnnotations, type Annotation } from './annotations';
import { Attributes } from './attributes';
import { findBrokenLink, unclaimedSolids } from './audit';
import { externalFiles } from './externals';
import { Links } from './links';
import { Shapes, type Content, type PlacedBody } from './shapes';
import { Styles, type OccurrenceStyle } from './styles';

/** A part or an assembly, described once however often it is used. */
export interface Product {
  readonly name: string;
  readonly properties: readonly Property[];
  bodies: readonly PlacedBody[];
  children: readonly Occurrence[];
  annotations: readonly Annotation[];
  /** Why some of it is missing. */
  readonly faults: string[];
  /** What else the user should know, though no solid is missing. Each follows the product's name. */
  readonly remarks: readonly string[];
  /** The file that holds its shape, if another does. */
  readonly external?: string;
}

export interface Occurrence {
  readonly product: Product;
  readonly placement: Affine;
  readonly properties: readonly Property[];
  readonly file?: StepFile;
  /** The entities of that file by which a style may name this occurrence. */
  readonly aliases: readonly Value[];
  /** A colour on the occurrence itself. */
  readonly material?: number;
}

export interface Structure {
  readonly roots: readonly Product[];
  readonly products: readonly Product[];
  readonly styles: readonly OccurrenceStyle[];
  /** The length unit of its first shape; undefined if it has none. */
  readonly metres: number | undefined;
  readonly warnings: readonly string[];
  /** Damage that may have cost it parts, though there is no telling which. */
  readonly fault: string | undefined;
}

const DEFINITIONS = ['PRODUCT_DEFINITION', 'PRODUCT_DEFINITION_WITH_ASSOCIATED_DOCUMENTS'];
const USAGES = [
  'NEXT_ASSEMBLY_USAGE_OCCURRENCE',
  'QUANTIFIED_ASSEMBLY_COMPONENT_USAGE',
  'ASSEMBLY_COMPONENT_USAGE',
];
const SHAPE_REPRESENTATIONS = ['ADVANCED_BREP', 'FACETED_BREP', 'MANIFOLD_SURFACE', 'TESSELLATED'].map(
  (kind) => `${kind}_SHAPE_REPRESENTATION`,
);

/** Reads the assembly of one file, without touching its geometry. */
export class StructureReader {
  readonly #styles: Styles;
  readonly #shapes: Shapes;
  readonly #attributes: Attributes;
  readonly #externals: Map<Value, string>;
  readonly #uses: Links;
  readonly #usedIn: Links;
  /** Null while its children are being read. */
  readonly #products = new Map<Value, Product | null>();
  readonly #representations = new Map<Value, Value[]>();

  constructor(
    private readonly file: StepFile,
    palette: Palette,
  ) {
    this.#styles = new Styles(file, palette);
    this.#shapes = new Shapes(file, this.#styles);
    this.#attributes = new Attributes(file);
    this.#externals = externalFiles(file);
    this.#uses = new Links(file, USAGES, 3, 'PRODUCT_DEFINITION_RELATIONSHIP');
    this.#usedIn = new Links(file, USAGES, 4, 'PRODUCT_DEFINITION_RELATIONSHIP');
  }

  read(): Structure {
    const { file } = this;
    // Materials and documents are products too, but have neither a shape nor parts.
    const definitions = file
      .all(...DEFINITIONS)
      .filter(
        (id) => this.#representationsOf(id).length + this.#uses.to(id).length > 0 || this.#externals.has(id),
      );
    for (const id of definitions) this.#product(id, 0);
    const isRoot = (id: number): boolean => !this.#usedIn.to(id).some(({ args }) => file.has(args[3]));
    const roots = definitions.filter(isRoot).map((id) => this.#products.get(id)!);
    const products = [...this.#products.values()].filter((product) => product !== null);
    if (!products.some(({ bodies, external }) => bodies.length > 0 || external))
      for (const shape of this.#looseShapes()) roots.push(shape);

    const warnings = [...this.#blameForLostSolids(products), ...this.#addAnnotations(roots)];
    const units = this.#shapes.unitsSeen;
    if (units.some(({ isStated }) => !isStated))
      warnings.push('It states no length unit, so millimetres are assumed.');
    const firstBody = [...products, ...roots].flatMap(({ bodies }) => bodies.slice(0, 1))[0];
    const metres = firstBody?.body.plan.metres ?? units[0]?.metres;
    return {
      roots,
      products: [...new Set([...products, ...roots])],
      styles: this.#occurrenceStyles(products),
      metres,
      warnings,
      fault: findBrokenLink(file),
    };
  }

  /** A style's context may name more than occurrences, such as the assembly's shape. Only those narrow it. */
  #occurrenceStyles(products: readonly Product[]): OccurrenceStyle[] {
    const aliases = new Set(products.flatMap(({ children }) => children.flatMap((child) => child.aliases)));
    return this.#styles.ofOccurrences
      .map((style) => ({ ...style, context: style.context.filter((entity) => aliases.has(entity)) }))
      .filter(({ context }) => context.length > 0);
  }

  #representationsOf(subject: Value): Value[] {
    if (!this.#representations.has(subject))
      this.#representations.set(subject, this.#shapes.representationsOf(subject));
    return this.#representations.get(subject)!;
  }

  #product(definition: Value, depth: number): Product {
    const known = this.#products.get(definition);
    if (known) return known;
    const { name: given, properties } = this.#attributes.ofProduct(definition);
    const name = given || (typeof definition === 'number' ? `Part #${definition}` : 'Part');
    if (known === null) throw damaged(`the assembly “${name}” contains itself`);
    checkLimit('levels of nesting', depth);
    this.#products.set(definition, null);

    const shapes = this.#shapes;
    let content = shapes.contentOf(this.#representationsOf(definition));
    if (
      content.bodies.length +
        content.faults.length +
        content.mappings.length +
        this.#uses.to(definition).length ===
      0
    ) {
      content = shapes.contentOf([
        ...this.#representationsOf(definition),
        ...shapes.aspectRepresentationsOf(definition),
      ]);
    }
    if (!this.file.has(definition)) content.faults.push(missingEntity(definition).message);
    const children = this.#uses.to(definition).flatMap(({ id, args }) => {
      const product = this.#product(args[4], depth + 1);
      return unlessBroken(
        () => [this.#occurrence(id, args, product, content)],
        (fault) => {
          // In the wrong place it would mislead, so it is left out.
          content.faults.push(`“${product.name}” cannot be placed in it, as ${fault}`);
          return [];
        },
      );
    });
    shapes.flatten(content);
    const isBare = content.bodies.length + children.length === 0;
    const external = isBare ? this.#externals.get(definition) : undefined;
    if (isBare && content.hasCurves) content.remarks.push('has only curves, which are not drawn');
    const product = {
      name,
      properties,
      bodies: content.bodies,
      children,
      annotations: [],
      faults: content.faults,
      remarks: content.remarks,
      external,
    };
    this.#products.set(definition, product);
    return product;
  }

  /** An occurrence is placed by a relationship between two shapes, or by mapping one into the other. */
  #occurrence(
    id: number,
    [number, title, , parent, child, designator]: Value[],
    product: Product,
    content: Content,
  ): Occurrence {
    const [relation] = this.#shapes.relationsOf(id);
    const [own, childShapes] = [this.#shapes.representationsOf(id), this.#representationsOf(child)];
    const [named] = this.#shapes.contentOf(own).mappings;
    const at = content.mappings.findIndex(({ item, representation }) =>
      named ? item === named.item : childShapes.includes(representation),
    );
    const mapping = (at >= 0 ? content.mappings.splice(at, 1)[0] : undefined) ?? named;
    const parentShapes = this.#representationsOf(parent);
    if (relation === undefined && !mapping && childShapes.length > 0 && parentShapes.length > 0) {
      content.remarks.push(`does not say where “${product.name}” is in it, so that is at its origin`);
    }
    const instance = asText(title) || asText(number);
    const rows: Property[] = [
      ['Instance', instance === product.name ? '' : instance],
      ['Designator', asText(designator) === instance ? '' : asText(designator)],
    ];
    return {
      product,
      placement:
        relation === undefined
          ? (mapping?.placement ?? IDENTITY)
          : this.#shapes.placementBy(relation, childShapes, parentShapes),
      properties: [...rows.filter(([, value]) => value), ...this.#attributes.of(id)],
      file: this.file,
      aliases: [id, relation, mapping?.item, ...own].filter((alias) => alias !== undefined),
      material: this.#styles.of(mapping?.item ?? null, relation ?? null, id),
    };
  }

  /** A solid that nothing leads to belongs to a part that came out empty, if any did. Returns warnings. */
  #blameForLostSolids(products: readonly Product[]): string[] {
    const lost = unclaimedSolids(this.file, (id) => this.#shapes.isClaimed(id));
    if (lost.length === 0) return [];
    const empty = products.filter(
      ({ bodies, children, external }) => bodies.length + children.length === 0 && !external,
    );
    for (const { faults } of empty)
      if (faults.length === 0) faults.push(`it has no shape, and nothing leads to the solid #${lost[0]}`);
    return empty.length > 0
      ? []
      : [`${lost.length} of its solids, such as #${lost[0]}, are in no part, and are left out.`];
  }

  /** Shapes that no product claims, in a file that has nothing else to show. */
  #looseShapes(): Product[] {
    return this.file.all(...SHAPE_REPRESENTATIONS).map((id) => {
      const { bodies, faults } = this.#shapes.contentOf([id]);
      const name = asText(unlessBroken(() => this.file.args(id)[0])) || `Shape #${id}`;
      return { name, properties: [], bodies, children: [], annotations: [], faults, remarks: [] };
    });
  }

  /** Each goes with the product whose shape is in the same coordinates, or else with the first. Returns warnings. */
  #addAnnotations(roots: readonly Product[]): string[] {
    let annotations: Annotation[];
    try {
      annotations = readAnnotations(this.file, this.#shapes);
    } catch (error) {
      if (isPastLimit(error)) throw error;
      return [`Its annotations are left out, as ${messageOf(error)}.`];
    }
    const contextOf = (representation: Value): Value | undefined =>
      unlessBroken(() => this.file.args(representation, 'REPRESENTATION')[2]);
    for (const context of new Set(annotations.map((annotation) => annotation.context))) {
      const sharing = [...this.#products].filter(([id]) =>
        this.#representationsOf(id).some((each) => contextOf(each) === context),
      );
      const owner = sharing.length === 1 ? sharing[0][1] : roots[0];
      if (owner)
        owner.annotations = [
          ...owner.annotations,
          ...annotations.filter((annotation) => annotation.context === context),
        ];
    }
    return [];
  }
}
