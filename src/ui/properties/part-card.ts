import {
  describing,
  diagonal,
  formatMapNumber,
  formatNumber,
  formatQuantity,
  formatSize,
  materialsOf,
  meshesUnder,
  size,
  totalling,
  type FeatureInfo,
  type Inspector,
  type LengthUnit,
  type MaterialInfo,
  type PartInfo,
  type PartKind,
  type Steps,
  type Totals,
  type Vec3,
} from '../../inspector';
import { featureRows, featureTitle } from './feature-rows';
import { counted, KIND_ICONS } from '../widgets';
import type { PropertyCard, PropertyRow } from './card';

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
  void: 'Space or opening',
};
const STILL_LOADING: PropertyRow = {
  label: 'Figures',
  value: 'They follow once all is loaded.',
  isReason: true,
};

/** The selected parts or, with none, the whole model. */
export function* partCard(inspector: Inspector, unit: LengthUnit): Steps<PropertyCard> {
  const { feature, ids: selected } = inspector.selection;
  if (feature) return cardOfFeature(inspector.feature(feature), inspector.part(selected[0]), unit);
  const ids = selected.length > 0 ? selected : inspector.files;
  return ids.length === 1
    ? cardOfOne(inspector, yield* describing(inspector.internals.workspace.model, ids[0]), unit)
    : yield* cardOfMany(inspector, ids, unit);
}

function cardOfFeature(feature: FeatureInfo, part: PartInfo, unit: LengthUnit): PropertyCard {
  const rows = [
    ...featureRows(feature, unit, diagonal(part.bounds!)),
    basisRow(feature.type === 'meshed' ? 'mesh' : 'exact'),
  ];
  return {
    title: featureTitle(feature),
    subtitle: `${feature.kind === 'face' ? 'Face' : 'Edge'} of ${part.name}`,
    icon: KIND_ICONS.body,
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

function cardOfOne(inspector: Inspector, part: PartInfo, unit: LengthUnit): PropertyCard {
  const isPart =
    part.kind === 'part' || part.kind === 'helper' || part.kind === 'body' || part.kind === 'void';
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
  const bySet = new Map<string | undefined, PropertyRow[]>([[undefined, []]]);
  for (const [name, value, set] of part.properties) {
    const row = {
      label: set ? name.slice(set.length + 1) : name,
      value,
      property: part.kind === 'part' ? name : undefined,
    };
    if (!bySet.get(set)?.push(row)) bySet.set(set, [row]);
  }
  const stated = bySet.get(undefined)!;
  const isOfMaterial = ({ label }: PropertyRow): boolean => label === 'Material' || label === 'Density';
  const position =
    part.kind === 'file' || part.kind.startsWith('annotation') ? [] : placeRows(inspector, part, unit);
  return {
    title: part.name,
    subtitle: KIND_NAMES[part.kind],
    part: part.id,
    icon: KIND_ICONS[part.kind],
    file: part.kind === 'file' ? part.id : undefined,
    sections: [
      { heading: 'Identity', rows: identity.filter((row) => row !== false) },
      {
        heading: isPart ? 'Geometry' : 'Totals',
        rows: isComplete
          ? geometryRows(
              { ...part, centroid: part.centroid && inspector.coordinates(part.id, part.centroid).inFile },
              part.size,
              position,
              unit,
            )
          : [STILL_LOADING],
      },
      {
        heading: 'Material',
        rows: [...stated.filter(isOfMaterial), ...(part.occurrences > 0 ? materialRows(part.materials) : [])],
      },
      {
        heading: 'Metadata',
        rows: stated.filter((row) => !isOfMaterial(row)),
      },
      ...[...bySet].flatMap(([heading, rows]) => (heading ? { heading, rows } : [])),
    ],
  };
}

/** In its own file's coordinates, which for any file but the first may differ from the world's. */
function placeRows(inspector: Inspector, part: PartInfo, unit: LengthUnit): PropertyRow[] {
  const { inFile, onMap } = inspector.coordinates(part.id, part.position);
  const mapped =
    onMap &&
    `${onMap.point.map((value, axis) => `${'ENH'[axis]}\u00a0${formatMapNumber(value)}`).join(', ')} m`;
  return [
    { label: 'Position', value: point(inFile, unit, part) },
    ...(mapped
      ? [{ label: 'On the map', value: onMap.system ? `${mapped} (${onMap.system})` : mapped }]
      : []),
  ];
}

function* cardOfMany(inspector: Inspector, ids: readonly number[], unit: LengthUnit): Steps<PropertyCard> {
  const { model, isComplete } = inspector.internals.workspace;
  const totals = yield* totalling(model, ids);
  const isSelection = inspector.selection.ids.length > 0;
  return {
    title: isSelection ? `${ids.length.toLocaleString('en')} selected` : counted(ids.length, 'file'),
    subtitle: isSelection ? 'Selection' : 'All that is open',
    icon: KIND_ICONS.assembly,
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
  const distinct = new Map(materials.map((material) => [`${material.name} ${material.color}`, material]));
  const rows = [...distinct.values()].map(({ name, color }): PropertyRow => ({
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
