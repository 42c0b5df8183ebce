import { indexRecords, type RecordIndex } from '../../step/part21/index-records';
import { asPart21 } from '../../step/part21/step-file';
import type { Schema } from '../file/classes';
import { materialOf, type IfcFile } from '../file/ifc-file';
import type { TreeRow } from '../structure/tree';

/** All that the lazy properties are read from. Plain data, which moves to the page without a copy. */
export interface PropertyStore {
  readonly schema: Schema;
  /** A Part 21 file of the entities that describe products, with none of their shapes. */
  readonly text: Uint8Array;
  /** Of that text. Making it in the page would be felt. */
  readonly index: RecordIndex;
  /**
   * Per row: its product, container, type and material, each 0 for none, and then its type's details and its own.
   * A row's run ends where the next one's starts.
   */
  readonly links: Float64Array;
  readonly linkStarts: Uint32Array;
}

const DESCRIPTIVE =
  /^IFC(PROPERTY|COMPLEXPROPERTY|QUANTITY|PHYSICAL|MATERIAL|CLASSIFICATION|DOCUMENT|\w*UNIT|ORGANIZATION$|PERSON$)/;

export function storeProperties(ifc: IfcFile, rows: readonly TreeRow[]): PropertyStore {
  const { file, schema, classes, relations } = ifc;
  const links: number[] = [];
  const linkStarts = new Uint32Array(rows.length + 1);
  const containers = new Float64Array(rows.length);
  const productTypes = new Set<string>();
  rows.forEach(({ product, parent }, row) => {
    const holder = rows[parent]?.product;
    const isPlace =
      holder?.ifcClass.role === 'spatial' && holder !== product && holder.ifcClass.name !== 'IfcProject';
    containers[row] = isPlace ? holder.id : (containers[parent] ?? 0);
    if (product) {
      const { id } = product;
      const type = relations.type.get(id)?.[0] ?? 0;
      productTypes.add(file.typeOf(id));
      links.push(id, relations.container.get(id)?.[0] ?? containers[row], type, materialOf(ifc, id) ?? 0);
      for (const owner of [type, id]) for (const each of relations.details.get(owner) ?? []) links.push(each);
    }
    linkStarts[row + 1] = links.length;
  });
  const records = file.excerptWhere(
    (type) => classes.has(type) || productTypes.has(type) || DESCRIPTIVE.test(type),
  );
  const text = asPart21(schema, records);
  return { schema, text, index: indexRecords(text), links: new Float64Array(links), linkStarts };
}
