import { InvalidArgumentError, type Command } from 'commander';
import { flagRows } from '../model/id-lists';
import type { Model } from '../model/model';
import { asRead, assembling, placeFiles } from '../model/files/open-files';
import { searchParts } from '../model/facts/search';
import { atOnce } from '../model/steps';
import { childrenOf, lineageOf, outermost } from '../model/tree';
import { LENGTH_UNITS } from '../model/units';
import { findClashes } from '../review/clash/check';
import { doubtAboutGeometry, doubtAboutPairs } from '../review/clash/doubts';
import { gatheringScene } from '../review/clash/scene';
import { clashesAsJson, clashesAsText } from './clash-output';
import { EXIT_STATUS } from './exit-status';
import { readLocalModel } from './local-files';
import { printable } from './terminal';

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

function parseMillimetres(text: string): number {
  const value = /^(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i.test(text) ? Number(text) : NaN;
  if (!Number.isFinite(value))
    throw new InvalidArgumentError('Give millimetres as a plain number of 0 or more, such as 2.5.');
  return value * LENGTH_UNITS.mm;
}

async function readCheckable(file: string): Promise<Model> {
  const model = await readLocalModel(file, 'only models can be checked for clashes');
  for (const warning of model.warnings) console.error(printable(warning));
  if (!model.definitions.some(({ mesh }) => mesh.triangles.length > 0))
    throw new Error(`${file} has no surfaces, so there is nothing in it to check.`);
  return model;
}

/** A misspelt search would otherwise pass the check. */
function narrowed(model: Model, files: readonly number[], query: string | undefined): readonly number[] {
  if (query === undefined) return files;
  const isGiven = flagRows(model, files);
  const found = searchParts(model, query).filter((row) => isGiven[lineageOf(model, row)[0]]);
  if (found.length === 0) throw new Error(`No part matches “${query}”.`);
  return outermost(model, found);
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

  const request = { a, b, clearance, tolerance };
  const clashes = findClashes(model, request);
  const lines = options.json ? clashesAsJson(model, clashes) : clashesAsText(model, clashes, options);
  for (const line of lines) console.log(line);

  const hasFindings = clashes.some(({ kind }) => kind !== 'contact');
  const noPairs = clashes.length === 0 && doubtAboutPairs(atOnce(gatheringScene(model, request)));
  if (noPairs) console.error(noPairs);
  const doubt = doubtAboutGeometry(model, request);
  if (doubt && !hasFindings && !options.allowIncomplete)
    throw new Error(`${doubt} Give --allow-incomplete to pass such a model.`);
  if (doubt) console.error(printable(doubt));
  if (hasFindings) process.exitCode = EXIT_STATUS.hasFindings;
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
