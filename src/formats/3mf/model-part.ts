import { IDENTITY, type Affine } from '../../geometry/affine';
import { damaged, ImportError } from '../import-error';
import { NumberList } from '../../model/number-list';
import {
  foreignAttribute,
  numberOf,
  numbersOf,
  readXml,
  textOf,
  type Attributes,
  type XmlListener,
} from './xml';

/** The namespaces whose content is read, or changes nothing that is shown. */
const SUPPORTED = /\/3dmanufacturing\/(core|material|production|trianglesets)\//;
const GROUPS = new Set([
  'basematerials',
  'colorgroup',
  'texture2d',
  'texture2dgroup',
  'compositematerials',
  'multiproperties',
]);
const GROUP_ENTRIES = new Set(['base', 'color', 'tex2coord', 'composite', 'multi']);
/** Shapes that only an extension describes. */
const UNREAD_SHAPES = new Map([
  ['beamlattice', 'beam lattices'],
  ['displacementmesh', 'displaced meshes'],
  ['booleanshape', 'boolean shapes'],
  ['levelset', 'level sets'],
]);

export const NO_GROUP = 0xffffffff;

/** A build item, or a component of an object. */
export interface Use {
  readonly objectId: number;
  /** Of the model part that has the object, if that is another. */
  readonly path: string | undefined;
  readonly transform: Affine;
  readonly properties: Record<string, string>;
}

export class ObjectResource {
  readonly properties: Record<string, string> = {};
  readonly components: Use[] = [];
  readonly coordinates = new NumberList(Float64Array);
  /** As written, and so not yet known to be indices. */
  readonly triangles = new NumberList(Float64Array);
  /** Four a triangle: a property group, and each corner's entry in it. Empty if all take the object's. */
  readonly paints = new NumberList(Uint32Array);
  /** What it has that is not read, such as "beam lattices". */
  unread: string | undefined;

  constructor(readonly attributes: Attributes) {}
}

/** A texture, or a list of colours or the like that triangles choose from. */
export interface PropertyResource {
  readonly element: string;
  readonly attributes: Attributes;
  readonly entries: Attributes[];
}

/** One XML part of a package, as it is written. */
export class ModelPart implements XmlListener {
  unit = 'millimeter';
  readonly metadata: Record<string, string> = {};
  readonly objects = new Map<number, ObjectResource>();
  readonly resources = new Map<number, PropertyResource>();
  readonly build: Use[] = [];
  #object: ObjectResource | null = null;
  /** The object, while within its mesh: other extensions have vertices and triangles too. */
  #meshed: ObjectResource | null = null;
  #resource: PropertyResource | null = null;
  #metadataOwner = this.metadata;
  #entry: { name: string; text: string } | null = null;

  constructor(bytes: Uint8Array, path: string, progress: (bytes: number) => void) {
    readXml(bytes, path, this, progress);
  }

  open(element: string, attributes: Attributes): void {
    const meshed = this.#meshed;
    if (meshed && element === 'vertex') {
      meshed.coordinates.push(numberOf(attributes.x));
      meshed.coordinates.push(numberOf(attributes.y));
      meshed.coordinates.push(numberOf(attributes.z));
    } else if (meshed && element === 'triangle') addTriangle(meshed, attributes);
    else if (GROUP_ENTRIES.has(element)) this.#resource?.entries.push(attributes);
    else if (GROUPS.has(element))
      this.resources.set(numberOf(attributes.id), (this.#resource = { element, attributes, entries: [] }));
    else this.#openStructure(element, attributes);
  }

  close(element: string): void {
    if (element === 'mesh') this.#meshed = null;
    else if (element === 'object' || element === 'item')
      [this.#object, this.#metadataOwner] = [null, this.metadata];
    else if (element === 'metadata' && this.#entry) {
      const text = textOf(this.#entry.text);
      if (text !== '') this.#metadataOwner[this.#entry.name] = text;
      this.#entry = null;
    }
  }

  text(text: string): void {
    if (this.#entry) this.#entry.text += text;
  }

  #openStructure(element: string, attributes: Attributes): void {
    if (element === 'model') {
      checkExtensions(attributes);
      this.unit = attributes.unit ?? this.unit;
    } else if (element === 'object') {
      this.objects.set(numberOf(attributes.id), (this.#object = new ObjectResource(attributes)));
      this.#metadataOwner = Object.assign(this.#object.properties, partNumberOf(attributes));
    } else if (element === 'item') {
      this.build.push(useOf(attributes));
      this.#metadataOwner = this.build.at(-1)!.properties;
    } else if (element === 'mesh') this.#meshed = this.#object;
    else if (element === 'component') this.#object?.components.push(useOf(attributes));
    else if (element === 'metadata') this.#entry = { name: textOf(attributes.name), text: '' };
    else if (this.#object) this.#object.unread ??= UNREAD_SHAPES.get(element);
  }
}

function addTriangle(
  { triangles, paints, attributes: object }: ObjectResource,
  { v1, v2, v3, pid, p1, p2, p3 }: Attributes,
): void {
  triangles.push(numberOf(v1));
  triangles.push(numberOf(v2));
  triangles.push(numberOf(v3));
  if (p1 === undefined || (pid ?? object.pid) === undefined) return;
  paints.padTo((triangles.length / 3 - 1) * 4, NO_GROUP);
  paints.push(numberOf(pid ?? object.pid));
  paints.push(numberOf(p1));
  paints.push(numberOf(p2 ?? p1));
  paints.push(numberOf(p3 ?? p1));
}

function partNumberOf({ partnumber }: Attributes): Record<string, string> {
  return partnumber ? { 'Part number': textOf(partnumber) } : {};
}

function useOf(attributes: Attributes): Use {
  const path = foreignAttribute(attributes, 'path');
  // Four rows of three, for row vectors.
  const m = numbersOf(attributes.transform);
  if (m.length > 0 && (m.length !== 12 || !m.every(Number.isFinite)))
    throw damaged(`a transform is not twelve numbers: “${attributes.transform!.slice(0, 60)}”`);
  return {
    objectId: numberOf(attributes.objectid),
    path: textOf(path) || undefined,
    transform:
      m.length > 0 ? [m[0], m[3], m[6], m[9], m[1], m[4], m[7], m[10], m[2], m[5], m[8], m[11]] : IDENTITY,
    properties: partNumberOf(attributes),
  };
}

function checkExtensions(model: Attributes): void {
  const required = (model.requiredextensions?.match(/\S+/g) ?? []).map(
    (prefix) => model[`xmlns:${prefix}`] ?? prefix,
  );
  const lacking = required.find((namespace) => !SUPPORTED.test(namespace));
  if (lacking === undefined) return;
  const name = /\/3dmanufacturing\/(\w+)/.exec(lacking)?.[1];
  const named = name ? `the ${name} extension (${lacking})` : `the extension ${lacking}`;
  throw new ImportError('unsupported', `It requires ${named}, which Partscope does not read.`);
}
