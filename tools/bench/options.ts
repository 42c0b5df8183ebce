import { Command, InvalidArgumentError, Option } from 'commander';
import { isDxfPath } from './dxf/suite';
import { SCENES, USUAL_PARTS, type SceneEntry } from './gltf/scenes/catalogue';
import { VIEWERS, type ViewerEntry } from './gltf/viewers';
import { isIfcPath } from './ifc/suite';
import { isMeshPath } from './mesh/suite';
import { isStepPath } from './step/files';

const SUITES = [
  'gltf',
  'plant',
  'review',
  'step',
  'dxf',
  'ifc',
  'mesh',
  'views',
  'compare',
  'clash',
] as const;
export type Suite = (typeof SUITES)[number];

export interface Options {
  readonly suites: readonly Suite[];
  /** Of the usual generated glTF scene. The others are in proportion. */
  readonly parts: number;
  readonly scenes: readonly SceneEntry[];
  /** Whether to compare Partscope with itself on plants of several sizes. */
  readonly scaling: boolean;
  /** A folder to write the glTF scenes to, in place of measuring anything. */
  readonly save?: string;
  /** Of the generated drawing. */
  readonly entities: number;
  readonly file?: string;
  readonly only: readonly ViewerEntry[];
  /** The sizes of the generated files that show how STEP scales. */
  readonly stepMb: readonly number[];
  readonly json?: boolean;
  readonly hardwareGpu?: boolean;
}

interface Flags extends Omit<Options, 'suites' | 'scenes' | 'scaling' | 'stepMb'> {
  readonly suite?: Suite;
  readonly scene?: string[];
  readonly stepMb?: number[];
}

const SCALING = 'scaling';
const USUAL_STEP_MB = [30, 100, 300];
const VIEWER_IDS = VIEWERS.map((viewer) => viewer.id).join(', ');

export function parseOptions(): Options {
  const usualViewers = VIEWERS.filter((viewer) => !viewer.optional);
  const command = new Command('npm run bench --')
    .description('Times Partscope beside other viewers, on the same model, views and pixels.')
    .addOption(new Option('--suite <name>', 'run one suite instead of all').choices(SUITES))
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
    suites: chosen ? [chosen] : SUITES,
    scenes: SCENES.filter(({ id }) => scene?.includes(id) ?? true),
    scaling: scene?.includes(SCALING) ?? !flags.file,
    stepMb: stepMb ?? (flags.file ? [] : USUAL_STEP_MB),
  };
}

function suiteFor(path: string): Suite {
  if (isStepPath(path)) return 'step';
  if (isIfcPath(path)) return 'ifc';
  if (isMeshPath(path)) return 'mesh';
  return isDxfPath(path) ? 'dxf' : 'gltf';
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
