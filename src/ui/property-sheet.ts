import {
  diagonal,
  formatNumber,
  formatQuantity,
  materialsOf,
  meshesUnder,
  size,
  type Inspector,
  type LengthUnit,
  type MaterialInfo,
  type PartInfo,
  type PartKind,
  type Totals,
  type Vec3,
} from '../inspector';
import { counted } from './widgets';

export interface PropertyRow {
  readonly label: string;
  readonly value: string;
  /** Why there is no value, shown in its place. */
  readonly isReason?: boolean;
  readonly swatch?: string;
  /** The ids that "Select all" selects. */
  readonly selects?: readonly number[];
}

export interface PropertySheet {
  readonly title: string;
  readonly subtitle: string;
  readonly kind: PartKind;
  readonly sections: readonly { readonly heading: string; readonly rows: readonly PropertyRow[] }[];
}

const KIND_NAMES: Record<PartKind, string> = {
  file: 'File',
  assembly: 'Assembly',
  part: 'Part',
  helper: 'Mesh of a part',
  body: 'Body of a part',
  annotations: 'Annotations',
  annotation: 'Annotation',
  camera: 'Camera',
  light: 'Light',
  empty: 'Empty node',
};
const MOST_MATERIALS = 12;
const MOST_PROPERTIES = 500;

/** What the properties panel says of the selection or, with none, of all that is open. */
export function propertySheet(inspector: Inspector, unit: LengthUnit): PropertySheet {
  const selected = inspector.selection.ids;
  const ids = selected.length > 0 ? selected : inspector.files;
  const sheet =
    ids.length === 1
      ? sheetOfOne(inspector, inspector.part(ids[0]), unit)
      : sheetOfMany(inspector, ids, unit);
  return { ...sheet, sections: sheet.sections.filter(({ rows }) => rows.length > 0) };
}

function sheetOfOne(inspector: Inspector, part: PartInfo, unit: LengthUnit): PropertySheet {
  const isPart = part.kind === 'part' || part.kind === 'helper';
  const instances = inspector.instancesOf(part.id);
  const identity: (PropertyRow | false)[] = [
    { label: 'Name', value: part.name },
    part.parent !== null && { label: 'Path', value: part.path.slice(0, -1).join(' / ') },
    part.definition !== null &&
      part.definition !== part.name && { label: 'Definition', value: part.definition },
    isPart && {
      label: 'Instances',
      value: instances.length.toLocaleString('en'),
      selects: instances.length > 1 ? instances : undefined,
    },
    !isPart && part.occurrences > 0 && partCount(part),
  ];
  const position =
    part.kind === 'file' ? [] : [{ label: 'Position', value: point(part.position, unit, part) }];
  return {
    title: part.name,
    subtitle: KIND_NAMES[part.kind],
    kind: part.kind,
    sections: [
      { heading: 'Identity', rows: identity.filter((row) => row !== false) },
      { heading: isPart ? 'Geometry' : 'Totals', rows: geometryRows(part, part.size, position, unit) },
      { heading: 'Material', rows: materialRows(part.materials) },
      {
        heading: 'Metadata',
        rows: capped(
          part.properties.map(([label, value]) => ({ label, value })),
          MOST_PROPERTIES,
        ),
      },
    ],
  };
}

function sheetOfMany(inspector: Inspector, ids: readonly number[], unit: LengthUnit): PropertySheet {
  const totals = inspector.totals(ids);
  const { model } = inspector.internals.workspace;
  const isSelection = inspector.selection.ids.length > 0;
  return {
    title: isSelection ? `${ids.length.toLocaleString('en')} selected` : counted(ids.length, 'file'),
    subtitle: isSelection ? 'Selection' : 'All that is open',
    kind: 'assembly',
    sections: [
      {
        heading: 'Totals',
        rows: [partCount(totals), ...geometryRows(totals, totals.bounds && size(totals.bounds), [], unit)],
      },
      { heading: 'Material', rows: materialRows(materialsOf(model, meshesUnder(model, ids))) },
    ],
  };
}

function partCount({ occurrences, definitions }: Totals): PropertyRow {
  return {
    label: 'Parts',
    value: `${occurrences.toLocaleString('en')} (${definitions.toLocaleString('en')} distinct)`,
  };
}

function point(values: Vec3, unit: LengthUnit, { bounds }: Totals, between = ', '): string {
  const magnitude = bounds ? diagonal(bounds) : Math.hypot(...values);
  return `${values.map((value) => formatNumber(value, unit, 1, magnitude)).join(between)} ${unit}`;
}

function geometryRows(
  totals: Totals,
  extent: Vec3 | null,
  position: readonly PropertyRow[],
  unit: LengthUnit,
): PropertyRow[] {
  if (!extent) return [...position];
  const { area, volume, centroid, whyNoVolume, triangles } = totals;
  return [
    { label: 'Size', value: point(extent, unit, totals, ' × ') },
    ...position,
    { label: 'Area', value: formatQuantity(area, unit, 2) },
    volume === null
      ? { label: 'Volume', value: `None. ${whyNoVolume}`, isReason: true }
      : { label: 'Volume', value: formatQuantity(volume, unit, 3) },
    centroid
      ? { label: 'Centroid', value: point(centroid, unit, totals) }
      : { label: 'Centroid', value: 'None without a volume.', isReason: true },
    { label: 'Triangles', value: triangles.toLocaleString('en') },
  ];
}

function materialRows(materials: readonly MaterialInfo[]): PropertyRow[] {
  const rows = materials.map(({ name, color }): PropertyRow => ({
    label: name || 'Unnamed',
    value: color,
    swatch: color,
  }));
  if (materials.length !== 1) return capped(rows, MOST_MATERIALS);
  const [{ name, color, properties }] = materials;
  return [
    { label: 'Name', value: name || 'Not named in the file.', isReason: !name },
    { label: 'Colour', value: color, swatch: color },
    ...capped(
      properties.map(([label, value]) => ({ label, value })),
      MOST_PROPERTIES,
    ),
  ];
}

function capped(rows: PropertyRow[], most: number): PropertyRow[] {
  if (rows.length <= most) return rows;
  return [
    ...rows.slice(0, most),
    { label: '…', value: `and ${(rows.length - most).toLocaleString('en')} more`, isReason: true },
  ];
}
