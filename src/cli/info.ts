import type { Command } from 'commander';
import { isDrawing } from '../formats/format';
import { diagonal, size } from '../geometry/box';
import type { Drawing } from '../model/drawing/drawing';
import { drawingInfo } from '../model/drawing/drawing-info';
import type { Model } from '../model/model';
import { totalsOf, type Totals } from '../model/facts/totals';
import { formatDrawingNumber, formatNumber, formatQuantity, formatSize, unitSuiting } from '../model/units';
import { readLocalContent } from './local-files';
import { printable, printableJson } from './terminal';

/** What `partscope info --json` prints. Lengths are metres. */
export interface ModelInfo extends Pick<
  Totals,
  'occurrences' | 'definitions' | 'triangles' | 'bounds' | 'area' | 'volume'
> {
  readonly unit: string | null;
  readonly warnings: readonly string[];
}

export function modelInfo(model: Model): ModelInfo {
  const { occurrences, definitions, triangles, bounds, area, volume } = totalsOf(model);
  return {
    unit: model.sourceUnit,
    occurrences,
    definitions,
    triangles,
    bounds,
    area,
    volume,
    warnings: model.warnings,
  };
}

function modelAsText(model: Model): string {
  const { occurrences, definitions, triangles, bounds, area, volume, whyNoVolume, accuracy } =
    totalsOf(model);
  const reach = bounds ? diagonal(bounds) : 0;
  const unit = unitSuiting(reach, model.sourceUnit);
  const lengths = (values: readonly number[]): string =>
    `${values.map((value) => formatNumber(value, unit, 1, reach)).join(', ')} ${unit}`;
  const rows = [
    ['File unit', model.sourceUnit ?? 'not stated, so read as millimetres'],
    ['Parts', `${occurrences.toLocaleString('en')} (${definitions.toLocaleString('en')} distinct)`],
    ['Triangles', triangles.toLocaleString('en')],
    ...(bounds
      ? [
          ['Size', formatSize(size(bounds), unit)],
          ['From', lengths(bounds.min)],
          ['To', lengths(bounds.max)],
        ]
      : []),
    ['Area', formatQuantity(area, unit, 2)],
    ['Volume', volume === null ? `None. ${whyNoVolume}` : formatQuantity(volume, unit, 3)],
    ['Accuracy', accuracy],
    ...model.warnings.map((warning) => ['Warning', warning]),
  ];
  return asTable(rows);
}

export function drawingAsText(drawing: Drawing): string {
  const { unit, entities, entityCounts, layers, layouts, extents, warnings } = drawingInfo(drawing);
  const types = Object.entries(entityCounts).map(([type, count]) => `${count.toLocaleString('en')} ${type}`);
  return asTable([
    ['File unit', unit ?? 'not stated'],
    ['Entities', entities.toLocaleString('en') + (entities > 0 ? ` (${types.join(', ')})` : '')],
    ['Layers', layers.join(', ')],
    ['Layouts', layouts.join(', ')],
    ...(extents
      ? [
          ['From', extents.min.map(formatDrawingNumber).join(', ')],
          ['To', extents.max.map(formatDrawingNumber).join(', ')],
        ]
      : []),
    ...warnings.map((warning) => ['Warning', warning]),
  ]);
}

function asTable(rows: readonly (readonly string[])[]): string {
  return rows.map(([label, value]) => label.padEnd(11) + printable(value)).join('\n');
}

async function info(file: string, { json }: { json?: boolean }): Promise<void> {
  const content = await readLocalContent(file);
  if (json) console.log(printableJson(isDrawing(content) ? drawingInfo(content) : modelInfo(content), 2));
  else console.log(isDrawing(content) ? drawingAsText(content) : modelAsText(content));
}

export function addInfoCommand(program: Command): void {
  program
    .command('info')
    .description('count and measure a model or a drawing')
    .argument('<file>')
    .option('--json', 'print JSON, with a model’s lengths in metres')
    .action(info);
}
