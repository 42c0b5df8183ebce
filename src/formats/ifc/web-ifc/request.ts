import { column, type Affine } from '../../../geometry/affine';
import { length, normalize } from '../../../geometry/vec3';
import { afterQuoted, QUOTE, skipBlank } from '../../step/part21/bytes';
import { asPart21 } from '../../step/part21/step-file';
import type { IfcFile } from '../file/ifc-file';
import type { Solid } from '../shape/items';

/** A small IFC file that holds only what web-ifc is asked about. Plain data, since it may go to another worker. */
export interface Request {
  readonly text: Uint8Array;
  /** The entities to answer for. */
  readonly ids: readonly number[];
  readonly metres: number;
}

const [LOWER_A, LOWER_Z, CASE_BIT] = [97, 122, 32];

/** Makes each solid a product of its own at the origin, so that it is meshed in its own coordinates. */
export function requestSolids(ifc: IfcFile, solids: readonly Solid[]): Request {
  const records: string[] = [];
  const firstId = ifc.file.highestId + 1;
  const add = (record: string): string =>
    `#${firstId + records.push(`#${firstId + records.length}=${record};`) - 1}`;
  const reals = (values: readonly number[]): string =>
    `(${values.map((value) => value.toExponential(15).toUpperCase()).join()})`;

  const axes = add(`IFCAXIS2PLACEMENT3D(${add('IFCCARTESIANPOINT((0.,0.,0.))')},$,$)`);
  const placement = add(`IFCLOCALPLACEMENT($,${axes})`);
  const context = add(`IFCGEOMETRICREPRESENTATIONCONTEXT($,'Model',3,1.E-5,${axes},$)`);
  const shapeOf = (item: string): string => add(`IFCSHAPEREPRESENTATION(${context},'Body','CSG',(${item}))`);
  const product = (type: string, item: string): string =>
    add(`${type}('',$,$,$,$,${placement},${add(`IFCPRODUCTDEFINITIONSHAPE($,$,(${shapeOf(item)}))`)},$,$)`);
  function operator(m: Affine): string {
    const [x, y, z] = [0, 1, 2].map((axis) => add(`IFCDIRECTION(${reals(normalize(column(m, axis)))})`));
    const [sx, sy, sz] = [0, 1, 2].map((axis) => reals([length(column(m, axis))]).slice(1, -1));
    const origin = add(`IFCCARTESIANPOINT(${reals(column(m, 3))})`);
    return add(`IFCCARTESIANTRANSFORMATIONOPERATOR3DNONUNIFORM(${x},${y},${origin},${sx},${z},${sy},${sz})`);
  }

  const ids = solids.map(({ item, cutters }) => {
    const host = product('IFCBUILDINGELEMENTPROXY', `#${item}`);
    for (const cutter of cutters) {
      const map = add(`IFCREPRESENTATIONMAP(${axes},${shapeOf(`#${cutter.item}`)})`);
      const opening = product(
        'IFCOPENINGELEMENT',
        add(`IFCMAPPEDITEM(${map},${operator(cutter.placement)})`),
      );
      add(`IFCRELVOIDSELEMENT('',$,$,$,${host},${opening})`);
    }
    return Number(host.slice(1));
  });
  const items = solids.flatMap(({ item, cutters }) => [item, ...cutters.map((cutter) => cutter.item)]);
  return { ...requestEntities(ifc, items, records), ids };
}

/** `records` are numbered on from the file's own. */
export function requestEntities(
  ifc: IfcFile,
  ids: readonly number[],
  records: readonly string[] = [],
): Request {
  const { file, schema, units, metres } = ifc;
  const wanted = ['LENGTHUNIT', 'PLANEANGLEUNIT'].flatMap((kind) => units.assigned.get(kind) ?? []);
  const id = file.highestId + records.length + 1;
  const project = [
    `#${id}=IFCUNITASSIGNMENT((${wanted.map((unit) => `#${unit}`).join()}));`,
    `#${id + 1}=IFCPROJECT('',$,$,$,$,$,$,(),#${id});`,
  ];
  const excerpt = plainly(file.excerpt([...ids, ...wanted]));
  return { text: asPart21(schema, excerpt, [...records, ...project].join('\n')), ids, metres };
}

/** Rewrites records, in place, as web-ifc needs them: in capitals, and with no comments or line breaks within them. */
function plainly(text: Uint8Array): Uint8Array {
  let length = 0;
  for (let at = skipBlank(text, 0); at < text.length; at = skipBlank(text, at)) {
    const byte = text[at];
    text[length++] = byte >= LOWER_A && byte <= LOWER_Z ? byte - CASE_BIT : byte;
    // Nothing that it is asked for depends on a string.
    if (byte === QUOTE) text[length++] = QUOTE;
    do at = byte === QUOTE ? afterQuoted(text, at) : at + 1;
    while (byte === QUOTE && text[at] === QUOTE);
  }
  return text.subarray(0, length);
}
