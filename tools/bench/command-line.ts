import { Command, InvalidArgumentError, Option } from 'commander';
import { SCENES, USUAL_PARTS } from './gltf/scenes/catalogue';
import { VIEWERS, type ViewerEntry } from './gltf/viewers';
import type { Options } from './options';
import { SUITES } from './suites';

export interface CommandLine extends Options {
  readonly suites: readonly string[];
  /** A folder to write the glTF scenes to, in place of measuring anything. */
  readonly save?: string;
  readonly json?: boolean;
  readonly hardwareGpu?: boolean;
}

interface Flags extends Omit<CommandLine, 'suites' | 'scenes' | 'scaling' | 'stepMb'> {
  readonly suite?: string;
  readonly scene?: string[];
  readonly stepMb?: number[];
}

const SUITE_NAMES = Object.keys(SUITES);
const SCALING = 'scaling';
const USUAL_STEP_MB = [30, 100, 300];
const VIEWER_IDS = VIEWERS.map((viewer) => viewer.id).join(', ');

export function parseCommandLine(): CommandLine {
  const usualViewers = VIEWERS.filter((viewer) => !viewer.optional);
  const command = new Command('npm run bench --')
    .description('Times Partscope beside other viewers, on the same model, views and pixels.')
    .addOption(new Option('--suite <name>', 'run one suite instead of all').choices(SUITE_NAMES))
    .addOption(
      new Option('--scene <names...>', 'run these scenes of the gltf suite instead of all')
        .choices([...SCENES.map((scene) => scene.id), SCALING])
        .conflicts('file'),
    )
    .option(
      '--parts <count>',
      'the parts of the dense scene; other generated models are in proportion',
      parseCount,
      USUAL_PARTS,
    )
    .option('--save <folder>', 'write the glTF scenes there as GLB files, and measure nothing')
    .option('--entities <count>', 'how many entities the generated drawing has', parseCount, 500_000)
    .addOption(
      new Option('--file <path>', 'a glTF, STEP, IFC, DXF or mesh file to measure alone').conflicts('parts'),
    )
    .addOption(
      new Option('--only <viewers>', `the glTF viewers, a comma-separated list from: ${VIEWER_IDS}`)
        .argParser(parseViewers)
        .default(usualViewers, usualViewers.map((viewer) => viewer.id).join()),
    )
    .option(
      '--step-mb <sizes>',
      `the megabytes of each generated STEP file (default: ${USUAL_STEP_MB.join()})`,
      (text) => text.split(',').map(parseCount),
    )
    .option('--json', 'print the results as JSON')
    .option('--hardware-gpu', "use this machine's GPU instead of the software rasteriser")
    .parse();

  const { suite, scene, stepMb, ...flags } = command.opts<Flags>();
  const suiteOfFile = flags.file ? suiteFor(flags.file) : undefined;
  if (suite && suiteOfFile && suite !== suiteOfFile) {
    command.error(`error: ${flags.file} is not a file for the ${suite} suite.`);
  }
  const chosen = suite ?? suiteOfFile ?? (scene && 'gltf');
  return {
    ...flags,
    suites: chosen ? [chosen] : SUITE_NAMES,
    scenes: SCENES.filter(({ id }) => scene?.includes(id) ?? true),
    scaling: scene?.includes(SCALING) ?? !flags.file,
    stepMb: stepMb ?? (flags.file ? [] : USUAL_STEP_MB),
  };
}

function suiteFor(path: string): string {
  return SUITE_NAMES.find((name) => SUITES[name].takesFile?.(path)) ?? 'gltf';
}

function parseCount(text: string): number {
  const count = Number(text);
  if (!Number.isInteger(count) || count < 1) throw new InvalidArgumentError('Give a whole number above 0.');
  return count;
}

function parseViewers(text: string): ViewerEntry[] {
  return [...new Set(text.split(','))].map((id) => {
    const viewer = VIEWERS.find((entry) => entry.id === id);
    if (!viewer) throw new InvalidArgumentError(`Choose from: ${VIEWER_IDS}.`);
    return viewer;
  });
}
