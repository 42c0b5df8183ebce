import { Command, InvalidArgumentError, Option } from 'commander';
import { VIEWERS, type ViewerEntry } from './viewers';

export interface Options {
  readonly parts: number;
  readonly file?: string;
  readonly only: readonly ViewerEntry[];
  readonly json?: boolean;
  readonly hardwareGpu?: boolean;
}

const VIEWER_IDS = VIEWERS.map((viewer) => viewer.id).join(', ');

export function parseOptions(): Options {
  const usualViewers = VIEWERS.filter((viewer) => !viewer.optional);
  return new Command('npm run bench --')
    .description('Times Partscope beside other viewers, on the same model, views and pixels.')
    .option('--parts <count>', 'how many parts the generated assembly has', parseCount, 20_000)
    .addOption(new Option('--file <path>', 'an uncompressed GLB to use instead').conflicts('parts'))
    .addOption(
      new Option('--only <viewers>', `a comma-separated list from: ${VIEWER_IDS}`)
        .argParser(parseViewers)
        .default(usualViewers, usualViewers.map((viewer) => viewer.id).join()),
    )
    .option('--json', 'print the results as JSON')
    .option('--hardware-gpu', "use this machine's GPU instead of the software rasteriser")
    .parse()
    .opts<Options>();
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
