import type { Command } from 'commander';
import { diagonal } from '../geometry/box';
import { isDrawing } from '../formats/format';
import { boundsOf, type Model } from '../model/model';
import { assembling, placeFiles, type OpenFile } from '../model/open-files';
import { atOnce } from '../model/steps';
import { formatQuantity, unitSuiting, type LengthUnit } from '../model/units';
import {
  CHANGE_KINDS,
  pathOf,
  type Change,
  type ChangeKind,
  type Comparison,
} from '../review/compare/change';
import { comparing } from '../review/compare/compare';
import { reconcile } from '../review/compare/reconcile';
import { printable } from './info';
import { readLocalContent } from './local-files';

const HAS_FINDINGS = 1;

async function readModel(file: string): Promise<Model> {
  const content = await readLocalContent(file);
  if (isDrawing(content)) throw new Error(`${file} is a drawing, and only models can be compared.`);
  return content;
}

/** Says where a file was not read as usual. */
function notesOn({ source, unit, upAxis }: OpenFile): string[] {
  const [name] = source.parts.name;
  return [
    ...(unit ? [`${name} states no unit. It is read in ${unit}, which fits the other file.`] : []),
    ...(upAxis === source.upAxis
      ? []
      : [`${name} is read with ${upAxis.toUpperCase()} up, which fits the other file.`]),
  ];
}

/** Digits past the fourth would be those of a tessellation. */
const rounded = (value: number): number => Number(value.toPrecision(4));

function detailsOf({ motion, deviation, properties }: Change, kind: ChangeKind, unit: LengthUnit): string {
  const length = (metres: number): string => formatQuantity(metres < 1e-7 ? 0 : rounded(metres), unit);
  const shown = (value: string | null): string => printable(value ?? '(none)');
  switch (kind) {
    case 'moved':
      return `: by ${length(motion!.distance)}${motion!.turn > 0 ? `, turned ${rounded((motion!.turn * 180) / Math.PI)}°` : ''}`;
    case 'reshaped':
      return deviation > 0 ? `: by up to ${length(deviation)}` : '';
    case 'changed':
      return properties
        .map(({ name, before, after }) => `\n    ${printable(name)}: ${shown(before)} → ${shown(after)}`)
        .join('');
    default:
      return '';
  }
}

const pathIn = (model: Model, { before, after }: Change): string => pathOf(model, (after ?? before)!);
const ofKind = ({ changes }: Comparison, kind: ChangeKind): Change[] =>
  changes.filter(({ kinds }) => kinds.includes(kind));

function asText(model: Model, comparison: Comparison): string {
  const unit = unitSuiting(diagonal(boundsOf(model, 0)), model.sourceUnit);
  const found = CHANGE_KINDS.map((kind) => ({ kind, changes: ofKind(comparison, kind) })).filter(
    ({ changes }) => changes.length > 0,
  );
  const sections = found.map(({ kind, changes }) =>
    [
      kind[0].toUpperCase() + kind.slice(1),
      ...changes.map((change) => `  ${printable(pathIn(model, change))}${detailsOf(change, kind, unit)}`),
    ].join('\n'),
  );
  const counts = found.map(({ kind, changes }) => `${changes.length.toLocaleString('en')} ${kind}`);
  const summary = `${counts.join(', ') || 'No differences'}; ${comparison.unchanged.toLocaleString('en')} unchanged.`;
  return [...sections, summary].join('\n\n');
}

async function compare(old: string, next: string, { json }: { json?: boolean }): Promise<void> {
  const files = placeFiles(reconcile(await readModel(old), await readModel(next)));
  const model = atOnce(assembling(files));
  const comparison = atOnce(comparing({ model, root: files[0].root }, { model, root: files[1].root }));
  for (const line of [...model.warnings, ...files.flatMap(notesOn)]) console.error(printable(line));
  const lists = (): object =>
    Object.fromEntries(
      CHANGE_KINDS.map((kind) => [kind, ofKind(comparison, kind).map((change) => pathIn(model, change))]),
    );
  console.log(json ? JSON.stringify(lists(), null, 2) : asText(model, comparison));
  if (comparison.changes.length > 0) process.exitCode = HAS_FINDINGS;
}

export function addCompareCommand(program: Command): void {
  program
    .command('compare')
    .description('list the parts that were added, removed, moved, reshaped or changed between two revisions')
    .argument('<old>')
    .argument('<new>')
    .option('--json', 'print JSON: a list of part paths for each kind of change')
    .action(compare);
}
