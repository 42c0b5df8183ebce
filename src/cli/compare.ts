import type { Command } from 'commander';
import { centre, diagonal } from '../geometry/box';
import { boundsOf, NONE, type Model } from '../model/model';
import { assembling, placeFiles } from '../model/files/open-files';
import { atOnce } from '../model/steps';
import { formatNumber, formatQuantity, unitSuiting, type LengthUnit } from '../model/units';
import {
  CHANGE_KINDS,
  pathOf,
  type Change,
  type ChangeKind,
  type Comparison,
} from '../review/compare/change';
import { comparing } from '../review/compare/compare';
import { notesOn, reconcile } from '../review/compare/reconcile';
import { formatTurn, propertyLine } from '../review/compare/view/describe';
import { EXIT_STATUS } from './exit-status';
import { readLocalModel } from './local-files';
import { printable, printableJson } from './terminal';

interface CompareOptions {
  readonly json?: boolean;
  readonly allowIncomplete?: boolean;
}

const readModel = (file: string): Promise<Model> => readLocalModel(file, 'only models can be compared');

/** Digits past the fourth would be those of a tessellation. */
const rounded = (value: number): number => Number(value.toPrecision(4));

function detailsOf({ motion, deviation, properties }: Change, kind: ChangeKind, unit: LengthUnit): string {
  const length = (metres: number): string => formatQuantity(metres < 1e-7 ? 0 : rounded(metres), unit);
  switch (kind) {
    case 'moved':
      return `: by ${length(motion!.distance)}${motion!.turn > 0 ? `, turned ${formatTurn(motion!.turn)}` : ''}`;
    case 'reshaped':
      return deviation > 0 ? `: by up to ${length(deviation)}` : '';
    case 'changed':
      return properties.map((property) => `\n    ${printable(propertyLine(property))}`).join('');
    default:
      return '';
  }
}

const rowOf = ({ before, after }: Change): number => (after ?? before)!;
const pathIn = (model: Model, change: Change): string => pathOf(model, rowOf(change));
const ofKind = ({ changes }: Comparison, kind: ChangeKind): Change[] =>
  changes.filter(({ kinds }) => kinds.includes(kind));

/** The rows whose paths do not say which they are, such as the instances of one bolt. */
function namesakesIn(model: Model): (row: number) => boolean {
  const { name, parent } = model.parts;
  const [firsts, paths, shared] = [new Map<string, number>(), new Int32Array(name.length), new Set<number>()];
  for (let row = 0; row < name.length; row++) {
    const key = parent[row] === NONE ? `${row}` : `${paths[parent[row]]}/${name[row]}`;
    paths[row] = firsts.get(key) ?? row;
    if (paths[row] === row) firsts.set(key, row);
    else shared.add(paths[row]);
  }
  return (row) => shared.has(paths[row]);
}

function asText(model: Model, comparison: Comparison): string {
  const size = diagonal(boundsOf(model, 0));
  const [unit, hasNamesake] = [unitSuiting(size, model.sourceUnit), namesakesIn(model)];
  const placeOf = (row: number): string => {
    if (!hasNamesake(row)) return '';
    const middle = centre(boundsOf(model, row)).map((value) => formatNumber(value, unit, 1, size));
    return ` (at ${middle.join(', ')} ${unit})`;
  };
  const found = CHANGE_KINDS.map((kind) => ({ kind, changes: ofKind(comparison, kind) })).filter(
    ({ changes }) => changes.length > 0,
  );
  const sections = found.map(({ kind, changes }) =>
    [
      kind[0].toUpperCase() + kind.slice(1),
      ...changes.map(
        (change) =>
          `  ${printable(pathIn(model, change))}${placeOf(rowOf(change))}${detailsOf(change, kind, unit)}`,
      ),
    ].join('\n'),
  );
  const counts = found.map(({ kind, changes }) => `${changes.length.toLocaleString('en')} ${kind}`);
  const summary = `${counts.join(', ') || 'No differences'}; ${comparison.unchanged.toLocaleString('en')} unchanged.`;
  return [...sections, summary].join('\n\n');
}

async function compare(old: string, next: string, { json, allowIncomplete }: CompareOptions): Promise<void> {
  const files = placeFiles(reconcile(await readModel(old), await readModel(next)));
  const model = atOnce(assembling(files));
  const comparison = atOnce(comparing({ model, root: files[0].root }, { model, root: files[1].root }));
  for (const line of files.flatMap(notesOn)) console.error(printable(line));
  const [lacking] = model.parts.incomplete;
  if (lacking !== undefined && comparison.changes.length === 0 && !allowIncomplete)
    throw new Error(
      `“${model.parts.name[lacking]}” is incomplete, so changes may have been missed. Give --allow-incomplete to pass such models.`,
    );
  const lists = (): object =>
    Object.fromEntries(
      CHANGE_KINDS.map((kind) => [kind, ofKind(comparison, kind).map((change) => pathIn(model, change))]),
    );
  console.log(json ? printableJson(lists(), 2) : asText(model, comparison));
  if (comparison.changes.length > 0) process.exitCode = EXIT_STATUS.hasFindings;
}

export function addCompareCommand(program: Command): void {
  program
    .command('compare')
    .description('list the parts that were added, removed, moved, reshaped or changed between two revisions')
    .argument('<old>')
    .argument('<new>')
    .option('--allow-incomplete', 'pass the models even though some of their geometry could not be read')
    .option('--json', 'print JSON: a list of part paths for each kind of change')
    .action(compare);
}
