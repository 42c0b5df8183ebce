import { InvalidArgumentError, Option, type Command } from 'commander';
import stringWidth from 'string-width';
import { messageOf } from '../formats/import-error';
import { diagonal } from '../geometry/box';
import type { Model } from '../model/model';
import { atOnce } from '../model/steps';
import { boundsOfAll, childrenOf } from '../model/tree';
import { formatQuantity, unitSuiting } from '../model/units';
import { Bill } from '../review/bom/bill';
import { columnsFor } from '../review/bom/columns';
import { bomCsv } from '../review/bom/csv';
import type { DensityData, NamedDensity } from '../review/bom/density-data';
import { parseDensity } from '../review/bom/density-text';
import { formatKnown, formatWeight } from '../review/bom/format';
import { materialsIn } from '../review/bom/materials';
import { NO_DENSITY } from '../review/bom/rows';
import { bomTable, SORT_KEYS, type BomTable, type SortKey } from '../review/bom/table';
import { readLocalModel } from './local-files';
import { printable, printableJson } from './terminal';

interface BomOptions {
  readonly json?: boolean;
  readonly csv?: boolean;
  readonly decimalComma?: boolean;
  readonly indented?: boolean;
  readonly sort?: SortKey;
  readonly descending?: boolean;
  /** One with no name is for the rest. */
  readonly density?: readonly NamedDensity[];
  readonly itemDensity?: readonly NamedDensity[];
}

const MOST_LISTED = 20;

function collectDensity(text: string, earlier: readonly NamedDensity[] = []): NamedDensity[] {
  const equals = text.lastIndexOf('=');
  try {
    const name = text.slice(0, Math.max(0, equals)).trim();
    return [...earlier, { name, density: parseDensity(text.slice(equals + 1)) }];
  } catch (error) {
    throw new InvalidArgumentError(messageOf(error));
  }
}

/** A misspelt name would otherwise leave a mass silently as it was. */
function checkNames(given: readonly NamedDensity[], known: readonly string[], what: string): void {
  const wrong = given.find(({ name }) => !known.includes(name));
  if (!wrong) return;
  const names = [...new Set(known)].map((name) => `“${name}”`);
  const listed = names.slice(0, MOST_LISTED).join(', ') + (names.length > MOST_LISTED ? ', …' : '');
  throw new Error(`The file has no ${what} named “${wrong.name}”. It has ${listed || 'none'}.`);
}

function asText(table: BomTable): string {
  const { model, rows, order, total } = table;
  const unit = unitSuiting(diagonal(boundsOfAll(model, childrenOf(model))), model.sourceUnit);
  const columns = columnsFor(table, unit);
  const cells = [
    columns.map((column) => (column.unit ? `${column.heading} (${column.unit})` : column.heading)),
    ...order.map((index) =>
      columns.map(
        ({ key, text }) => '  '.repeat(key === 'name' ? rows[index].level : 0) + printable(text(rows[index])),
      ),
    ),
  ];
  const widths = columns.map((_, at) => cells.reduce((most, row) => Math.max(most, stringWidth(row[at])), 0));
  const padded = (cell: string, at: number): string => {
    const gap = ' '.repeat(widths[at] - stringWidth(cell));
    return columns[at].isNumeric ? gap + cell : cell + gap;
  };
  const items = rows.filter(({ key }) => key !== null);
  const remarks = new Set(items.filter(({ volume }) => volume !== null).map(({ note }) => note));
  const totals = [
    `Parts   ${items.reduce((sum, row) => sum + row.totalQuantity, 0).toLocaleString('en')}`,
    `Volume  ${formatKnown(total.volume, total.withoutVolume, (volume) => formatQuantity(volume, unit, 3))}`,
    `Mass    ${formatWeight(total, unit)}`,
    total.note,
    total.accuracy === 'exact' ? '' : 'Some or all of these figures come from meshes.',
    ...[...remarks].filter((note) => note !== NO_DENSITY),
  ];
  return [
    ...cells.map((row) => row.map(padded).join('  ')),
    '',
    ...totals.filter(Boolean).map(printable),
  ].join('\n');
}

function densitiesFor(model: Model, { density = [], itemDensity: items = [] }: BomOptions): DensityData {
  const materials = density.filter(({ name }) => name !== '');
  const { all } = atOnce(Bill.of(model).flat());
  checkNames(
    materials,
    atOnce(materialsIn(model)).map(({ name }) => name),
    'material',
  );
  checkNames(
    items,
    all.flatMap(({ item }) => [item!.name, item!.key]),
    'item',
  );
  return { materials, items, rest: density.findLast(({ name }) => name === '')?.density ?? null };
}

async function bom(file: string, options: BomOptions): Promise<void> {
  const { json, csv, decimalComma, indented, sort, descending } = options;
  if (decimalComma && !csv) throw new Error('--decimal-comma goes with --csv.');
  const model = await readLocalModel(file, 'only a model has a bill of materials');
  const table = atOnce(bomTable(model, densitiesFor(model, options), { indented, sortBy: sort, descending }));
  for (const warning of model.warnings) console.error(printable(warning));
  if (csv) process.stdout.write(atOnce(bomCsv(table, { decimalComma })));
  else
    console.log(
      json
        ? printableJson(
            table.order.map((index) => table.rows[index]),
            2,
          )
        : asText(table),
    );
}

export function addBomCommand(program: Command): void {
  program
    .command('bom')
    .description('list a model’s parts, with their quantities, volumes and masses')
    .argument('<file>')
    .addOption(new Option('--json', 'print JSON, in m³ and kg').conflicts('csv'))
    .option('--csv', 'print CSV, in m³ and kg')
    .option('--decimal-comma', 'write the CSV with decimal commas and semicolons')
    .option('--indented', 'list assemblies too, each above its contents')
    .addOption(new Option('--sort <field>', 'the order of the rows').choices(SORT_KEYS))
    .option('--descending', 'reverse that order')
    .option(
      '--density <[material=]value>',
      'for a material, or else for all parts that have none; in kg/m³ unless it has a unit',
      collectDensity,
    )
    .option('--item-density <item=value>', 'for an item, by its name or its key', collectDensity)
    .action(bom);
}
