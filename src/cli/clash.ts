import { InvalidArgumentError, type Command } from 'commander';
import { isDrawing } from '../formats/format';
import { flagRows } from '../model/id-lists';
import type { Model } from '../model/model';
import { asRead, assembling, placeFiles } from '../model/open-files';
import { searchParts } from '../model/search';
import { atOnce } from '../model/steps';
import { childrenOf, lineageOf, outermost } from '../model/tree';
import { LENGTH_UNITS } from '../model/units';
import { findClashes } from '../review/clash/check';
import { clashesAsJson, clashesAsText } from './clash-output';
import { printable } from './info';
import { readLocalContent } from './local-files';

interface ClashOptions {
  /** In metres, as is the tolerance. */
  readonly clearance?: number;
  readonly tolerance?: number;
  readonly parts?: string;
  readonly against?: readonly string[];
  readonly againstParts?: string;
  readonly allowIncomplete?: boolean;
  readonly all?: boolean;
  readonly json?: boolean;
}

const FOUND_SOME = 1;

function parseMillimetres(text: string): number {
  const value = /^(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i.test(text) ? Number(text) : NaN;
  if (!Number.isFinite(value))
    throw new InvalidArgumentError('Give millimetres as a plain number of 0 or more, such as 2.5.');
  return value * LENGTH_UNITS.mm;
}

async function readCheckable(file: string): Promise<Model> {
  const model = await readLocalContent(file);
  if (isDrawing(model)) throw new Error(`${file} is a drawing, and only models can be checked for clashes.`);
  for (const warning of model.warnings) console.error(printable(warning));
  if (!model.definitions.some(({ mesh }) => mesh.triangles.length > 0))
    throw new Error(`${file} has no surfaces, so there is nothing in it to check.`);
  return model;
}

function isWithin(model: Model, rows: readonly number[]): (row: number) => boolean {
  const flags = flagRows(model, rows);
  return (row) => lineageOf(model, row).some((above) => flags[above]);
}

/** A misspelt search would otherwise pass the check. */
function narrowed(model: Model, files: readonly number[], query: string | undefined): readonly number[] {
  if (query === undefined) return files;
  const found = searchParts(model, query).filter(isWithin(model, files));
  if (found.length === 0) throw new Error(`No part matches “${query}”.`);
  return outermost(model, found);
}

/** Why finding nothing proves nothing; null if it does. What an assembly lacks might have belonged to a set within it. */
function doubtAbout(model: Model, checked: readonly number[]): string | null {
  const { incomplete, subtreeEnd, name } = model.parts;
  const isChecked = isWithin(model, checked);
  const lacking = incomplete.filter(
    (row) => isChecked(row) || checked.some((part) => row < part && part < subtreeEnd[row]),
  );
  if (lacking.length === 0) return null;
  const more = lacking.length > 1 ? `and ${(lacking.length - 1).toLocaleString('en')} more are` : 'is';
  return `“${name[lacking[0]]}” ${more} incomplete, so clashes may have been missed.`;
}

async function clash(files: string[], options: ClashOptions): Promise<void> {
  const { clearance, tolerance, parts, against = [], againstParts } = options;
  const sources: Model[] = [];
  for (const file of [...files, ...against]) sources.push(await readCheckable(file));
  const model = atOnce(assembling(placeFiles(sources.map(asRead))));
  const [own, others] = [childrenOf(model).slice(0, files.length), childrenOf(model).slice(files.length)];
  const a = narrowed(model, own, parts);
  const hasTwoSets = others.length > 0 || againstParts !== undefined;
  const b = hasTwoSets ? narrowed(model, others.length > 0 ? others : own, againstParts) : undefined;

  const clashes = findClashes(model, { a, b, clearance, tolerance });
  const lines = options.json ? clashesAsJson(model, clashes) : clashesAsText(model, clashes, options);
  for (const line of lines) console.log(line);

  const hasFindings = clashes.some(({ kind }) => kind !== 'contact');
  const doubt = doubtAbout(model, a.concat(b ?? []));
  if (doubt && !hasFindings && !options.allowIncomplete)
    throw new Error(`${doubt} Give --allow-incomplete to pass such a model.`);
  if (doubt) console.error(printable(doubt));
  if (hasFindings) process.exitCode = FOUND_SOME;
}

export function addClashCommand(program: Command): void {
  program
    .command('clash')
    .description(
      'find the parts that clash, touch or come too near; exits with 1 for a clash or a narrow gap',
    )
    .argument('<files...>', 'models, which are placed together')
    .option('--clearance <mm>', 'report gaps under this', parseMillimetres)
    .option('--tolerance <mm>', 'take overlaps and gaps up to this for contacts', parseMillimetres)
    .option('--parts <search>', 'check only the parts and assemblies that match')
    .option('--against <files...>', 'check against these models, and not against each other')
    .option('--against-parts <search>', 'check against the parts and assemblies that match')
    .option('--allow-incomplete', 'pass a model even though some of its geometry could not be read')
    .option('--all', 'list every result in the text, contacts too')
    .option('--json', 'print every result as JSON, in metres')
    .action(clash);
}
