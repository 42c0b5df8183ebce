import { DraftingCompass, FileText, Type } from 'lucide';
import {
  countTypes,
  drawingInfo,
  unitSymbolFor,
  formatDrawingNumber,
  lengthOfEntity,
  type Drawing,
  type EntityInfo,
  type EntityMeasure,
  type Inspector,
} from '../../inspector';
import { capitalised, counted } from '../widgets';
import type { PropertyCard, PropertyRow } from './card';

const TYPE_NAMES: Partial<Record<string, string>> = {
  LWPOLYLINE: 'Polyline',
  POLYLINE: 'Polyline (classic)',
  INSERT: 'Block reference',
  MTEXT: 'Multiline text',
  ATTDEF: 'Attribute definition',
  ACAD_TABLE: 'Table',
  XLINE: 'Construction line',
  MLINE: 'Multiline',
  '3DFACE': '3D face',
  '3DSOLID': '3D solid',
};
/** Summing the lengths of more entities than this would be felt. */
const MOST_SUMMED = 50_000;
const MOST_PARTS_NAMED = 3;

export function typeName(type: string): string {
  return TYPE_NAMES[type] ?? capitalised(type).replaceAll('_', ' ');
}

function measureRow({ label, value, kind }: EntityMeasure, { unit }: Drawing, joiner = ', '): PropertyRow {
  if (typeof value === 'string') return { label, value };
  const symbol = unitSymbolFor(unit);
  const suffix = {
    length: symbol && ` ${symbol}`,
    area: symbol && ` ${symbol}²`,
    angle: '°',
    number: '',
    text: '',
  }[kind];
  return { label, value: [value].flat().map(formatDrawingNumber).join(joiner) + suffix };
}

function sizeRow([minX, minY, maxX, maxY]: readonly number[], drawing: Drawing): PropertyRow {
  return measureRow({ label: 'Size', value: [maxX - minX, maxY - minY], kind: 'length' }, drawing, ' × ');
}

function typeRows(counts: readonly (readonly [string, number])[]): PropertyRow[] {
  return counts.map(([type, count]) => ({ label: typeName(type), value: count.toLocaleString('en') }));
}

/** The selected entities; null if there are none. */
export function entityCard(inspector: Inspector): PropertyCard | null {
  const { selected } = inspector.sheet;
  if (selected.length === 0) return null;
  const { drawing } = inspector.internals.workspace.drawings.current!;
  const card =
    selected.length === 1
      ? cardOfOne(inspector.sheet.entity(selected[0]), drawing)
      : cardOfMany(selected, drawing);
  const { ids } = inspector.selection;
  const { name } = inspector.internals.workspace.model.parts;
  const names = [...new Set(ids.map((id) => name[id]))];
  const linked = [
    {
      label: 'Name',
      value: names.slice(0, MOST_PARTS_NAMED).join(', ') + (names.length > MOST_PARTS_NAMED ? ', …' : ''),
    },
    { label: 'Quantity', value: ids.length.toLocaleString('en') },
  ];
  const isLinked = ids.length > 0 && drawing.links.length === 0;
  return isLinked
    ? { ...card, sections: [...card.sections, { heading: 'Linked parts', rows: linked }] }
    : card;
}

function cardOfOne(entity: EntityInfo, drawing: Drawing): PropertyCard {
  const { type, layer, handle, layout, style, box, geometry, attributes, texts } = entity;
  const identity: (PropertyRow | false | null)[] = [
    { label: 'Type', value: type },
    { label: 'Layer', value: layer },
    handle
      ? { label: 'Handle', value: handle }
      : { label: 'Handle', value: 'None in the file.', isReason: true },
    drawing.layouts.length > 1 && { label: 'Layout', value: layout },
    style && { label: 'Colour', value: style.color ?? 'Black or white', swatch: style.color ?? undefined },
    style && texts.length === 0 && { label: 'Linetype', value: style.linetype },
    style && style.weight > 0 && texts.length === 0 && { label: 'Lineweight', value: `${style.weight} mm` },
  ];
  const values = new Set(attributes.map(([, value]) => value));
  const words =
    type === 'DIMENSION' && texts.length > 0 ? [texts.join(' ')] : texts.filter((text) => !values.has(text));
  const hasLength = geometry.some(({ label }) => label.startsWith('Length') || label === 'Radius');
  return {
    title: typeName(type),
    subtitle: `On layer ${layer}`,
    icon: type.endsWith('TEXT') ? Type : DraftingCompass,
    sections: [
      { heading: 'Entity', rows: identity.filter((row) => !!row) },
      {
        heading: 'Geometry',
        rows: [
          ...geometry.map((measure) => measureRow(measure, drawing)),
          ...(box && !hasLength && !type.endsWith('TEXT') && type !== 'POINT' ? [sizeRow(box, drawing)] : []),
        ],
      },
      { heading: 'Attributes', rows: attributes.map(([label, value]) => ({ label, value })) },
      {
        heading: 'Text',
        rows: words.map((value, at) => ({ label: words.length > 1 ? `${at + 1}` : 'Content', value })),
      },
    ],
  };
}

function cardOfMany(ids: readonly number[], drawing: Drawing): PropertyCard {
  const lengths = ids.length <= MOST_SUMMED ? ids.flatMap((id) => lengthOfEntity(drawing, id) ?? []) : [];
  const total = lengths.reduce((sum, length) => sum + length, 0);
  const label = `Length of ${counted(lengths.length, 'line')}`;
  return {
    title: `${ids.length.toLocaleString('en')} selected`,
    subtitle: 'Entities',
    icon: DraftingCompass,
    sections: [
      { heading: 'Types', rows: typeRows(countTypes(drawing, ids)) },
      {
        heading: 'Totals',
        rows: lengths.length > 0 ? [measureRow({ label, value: total, kind: 'length' }, drawing)] : [],
      },
    ],
  };
}

export function drawingCard(drawing: Drawing): PropertyCard {
  const { unit, entities, entityCounts, layouts, extents } = drawingInfo(drawing);
  const { paper } = drawing.layouts[0];
  const paperSize =
    paper &&
    drawing.plotScale &&
    [0, 1].map((axis) => Math.round((paper[axis + 2] - paper[axis]) * drawing.plotScale!));
  const rows: (PropertyRow | null)[] = [
    unit
      ? { label: 'Unit', value: unit }
      : { label: 'Unit', value: 'The file does not say.', isReason: true },
    paperSize
      ? { label: 'Paper', value: `${paperSize.join(' × ')} mm` }
      : extents && sizeRow([...extents.min, ...extents.max], drawing),
    { label: 'Entities', value: entities.toLocaleString('en') },
    { label: 'Layers', value: drawing.layers.length.toLocaleString('en') },
    { label: 'Layouts', value: layouts.join(', ') },
  ];
  return {
    title: drawing.name,
    subtitle: 'Drawing',
    icon: FileText,
    sections: [
      { heading: 'Drawing', rows: rows.filter((row) => !!row) },
      { heading: 'In model space', rows: typeRows(Object.entries(entityCounts)) },
    ],
  };
}
