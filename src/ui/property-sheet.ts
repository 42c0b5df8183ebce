import {
  diagonal,
  formatNumber,
  formatQuantity,
  formatSize,
  materialsOf,
  meshesUnder,
  size,
  type FeatureInfo,
  type Inspector,
  type LengthUnit,
  type MaterialInfo,
  type PartInfo,
  type PartKind,
  type Totals,
  type Vec3,
} from '../inspector';
import { featureRows, featureTitle } from './feature-sheet';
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
const STILL_LOADING: PropertyRow = {
  label: 'Figures',
  value: 'They follow once all is loaded.',
  isReason: true,
};

/** What the properties panel says of the selection or, with none, of all that is open. */
export function propertySheet(inspector: Inspector, unit: LengthUnit): PropertySheet {
  const { feature, ids: selected } = inspector.selection;
  if (feature) return sheetOfFeature(inspector.feature(feature), inspector.part(selected[0]), unit);
  const ids = selected.length > 0 ? selected : inspector.files;
  const sheet =
    ids.length === 1
      ? sheetOfOne(inspector, inspector.part(ids[0]), unit)
      : sheetOfMany(inspector, ids, unit);
  return { ...sheet, sections: sheet.sections.filter(({ rows }) => rows.length > 0) };
}

function sheetOfFeature(feature: FeatureInfo, part: PartInfo, unit: LengthUnit): PropertySheet {
  const rows = [
    ...featureRows(feature, unit, diagonal(part.bounds!)),
    basisRow(feature.type === 'meshed' ? 'mesh' : 'exact'),
  ];
  return {
    title: featureTitle(feature),
    subtitle: `${feature.kind === 'face' ? 'Face' : 'Edge'} of ${part.name}`,
    kind: 'body',
    sections: [
      { heading: 'Geometry', rows },
      { heading: 'Part', rows: [{ label: 'Name', value: part.name }, pathRow(part)] },
    ],
  };
}

function pathRow({ path }: PartInfo): PropertyRow {
  return { label: 'Path', value: path.slice(0, -1).join(' / ') };
}

function basisRow(accuracy: Totals['accuracy']): PropertyRow {
  const bases = { exact: 'True surfaces', mesh: 'Mesh', approximate: 'Mesh (approximate)' };
  return { label: 'Measured on', value: bases[accuracy] };
}

function sheetOfOne(inspector: Inspector, part: PartInfo, unit: LengthUnit): PropertySheet {
  const isPart = part.kind === 'part' || part.kind === 'helper' || part.kind === 'body';
  const { isComplete } = inspector.internals.workspace;
  const instances = inspector.instancesOf(part.id);
  const identity: (PropertyRow | false)[] = [
    { label: 'Name', value: part.name },
    part.parent !== null && pathRow(part),
    part.definition !== null &&
      part.definition !== part.name && { label: 'Definition', value: part.definition },
    isPart &&
      isComplete && {
        label: 'Instances',
        value: instances.length.toLocaleString('en'),
        selects: instances.length > 1 ? instances : undefined,
      },
    !isPart && part.occurrences > 0 && isComplete && partCount(part),
    part.kind === 'part' &&
      part.children.length > 1 &&
      part.accuracy !== 'mesh' && { label: 'Bodies', value: String(part.children.length) },
  ];
  const stated = part.properties.map(([label, value]) => ({ label, value }));
  const isOfMaterial = ({ label }: PropertyRow): boolean => label === 'Material' || label === 'Density';
  const position =
    part.kind === 'file' || part.kind.startsWith('annotation')
      ? []
      : [{ label: 'Position', value: point(part.position, unit, part) }];
  return {
    title: part.name,
    subtitle: KIND_NAMES[part.kind] + (inspector.visibility.isHidden(part.id) ? ' · hidden' : ''),
    kind: part.kind,
    sections: [
      { heading: 'Identity', rows: identity.filter((row) => row !== false) },
      {
        heading: isPart ? 'Geometry' : 'Totals',
        rows: isComplete ? geometryRows(part, part.size, position, unit) : [STILL_LOADING],
      },
      {
        heading: 'Material',
        rows: [...stated.filter(isOfMaterial), ...(part.occurrences > 0 ? materialRows(part.materials) : [])],
      },
      {
        heading: 'Metadata',
        rows: stated.filter((row) => !isOfMaterial(row)),
      },
    ],
  };
}

function sheetOfMany(inspector: Inspector, ids: readonly number[], unit: LengthUnit): PropertySheet {
  const totals = inspector.totals(ids);
  const { model, isComplete } = inspector.internals.workspace;
  const isSelection = inspector.selection.ids.length > 0;
  return {
    title: isSelection ? `${ids.length.toLocaleString('en')} selected` : counted(ids.length, 'file'),
    subtitle: isSelection ? 'Selection' : 'All that is open',
    kind: 'assembly',
    sections: [
      {
        heading: 'Totals',
        rows: isComplete
          ? [partCount(totals), ...geometryRows(totals, totals.bounds && size(totals.bounds), [], unit)]
          : [STILL_LOADING],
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

function point(values: Vec3, unit: LengthUnit, { bounds }: Totals): string {
  const magnitude = bounds ? diagonal(bounds) : Math.hypot(...values);
  return `${values.map((value) => formatNumber(value, unit, 1, magnitude)).join(', ')} ${unit}`;
}

function geometryRows(
  totals: Totals,
  extent: Vec3 | null,
  position: readonly PropertyRow[],
  unit: LengthUnit,
): PropertyRow[] {
  if (!extent || totals.occurrences === 0) return [...position];
  const { area, volume, centroid, whyNoVolume, triangles } = totals;
  return [
    { label: 'Size', value: formatSize(extent, unit) },
    ...position,
    { label: 'Area', value: formatQuantity(area, unit, 2) },
    volume === null
      ? { label: 'Volume', value: `None. ${whyNoVolume}`, isReason: true }
      : { label: 'Volume', value: formatQuantity(volume, unit, 3) },
    centroid
      ? { label: 'Centroid', value: point(centroid, unit, totals) }
      : { label: 'Centroid', value: 'None without a volume.', isReason: true },
    basisRow(totals.accuracy),
    { label: 'Triangles', value: triangles.toLocaleString('en') },
  ];
}

function materialRows(materials: readonly MaterialInfo[]): PropertyRow[] {
  const rows = materials.map(({ name, color }): PropertyRow => ({
    label: name || 'Colour',
    value: color,
    swatch: color,
  }));
  if (materials.length !== 1) return rows;
  const [{ name, color, properties }] = materials;
  return [
    ...(name ? [{ label: 'Name', value: name }] : []),
    { label: 'Colour', value: color, swatch: color },
    ...properties.map(([label, value]) => ({ label, value })),
  ];
}
