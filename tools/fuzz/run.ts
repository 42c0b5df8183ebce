import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Command, Option } from 'commander';
import { FUZZED_FORMATS, type CaseId, type FuzzedFormat } from './protocol';
import { Watchdog } from './watchdog';

interface Options {
  readonly format: FuzzedFormat[];
  readonly seed: number;
  readonly cases: number;
  readonly seconds: number;
  readonly megabytes: number;
  readonly replay?: number;
  readonly save?: string;
}

const options = new Command('npm run fuzz --')
  .description('Reads damaged files. Each must give a sound model or drawing, or a clear refusal.')
  .addOption(new Option('--format <names...>').choices(FUZZED_FORMATS).default(FUZZED_FORMATS, 'all'))
  .option('--seed <number>', 'another seed gives other cases', Number, 1)
  .option('--cases <count>', 'for each format', Number, 10_000)
  .option('--seconds <limit>', 'for each case', Number, 60)
  .option('--megabytes <limit>', 'for the process that reads', Number, 1500)
  .option('--replay <case>', 'run one case, with no watchdog, and say how it ends', Number)
  .option('--save <folder>', 'write the files of the replayed case')
  .parse()
  .opts<Options>();

async function replay(id: CaseId): Promise<void> {
  const [{ damagedCase }, { judge }] = await Promise.all([import('./cases'), import('./judge')]);
  const given = await damagedCase(id);
  if (options.save) {
    mkdirSync(options.save, { recursive: true });
    for (const [name, bytes] of Object.entries({ [given.fileName]: given.bytes, ...given.beside }))
      writeFileSync(join(options.save, name), bytes);
  }
  const { outcome, detail } = await judge(given);
  console.log(`${id.format} ${id.number}: ${outcome}. ${detail}`);
  if (outcome === 'fault') process.exitCode = 1;
}

async function fuzz(format: FuzzedFormat, watchdog: Watchdog): Promise<void> {
  const counts = { opened: 0, refused: 0, fault: 0 };
  for (let number = 0; number < options.cases; number++) {
    const { outcome, detail } = await watchdog.run({ format, seed: options.seed, number });
    counts[outcome]++;
    if (outcome === 'fault') console.log(`  ${format} ${number}: ${JSON.stringify(detail.slice(0, 300))}`);
  }
  console.log(`${format}: ${counts.opened} opened, ${counts.refused} refused, ${counts.fault} faults`);
  if (counts.fault > 0) process.exitCode = 1;
}

const watchdog = new Watchdog(options.seconds, options.megabytes);
for (const format of options.format) {
  if (options.replay === undefined) await fuzz(format, watchdog);
  else await replay({ format, seed: options.seed, number: options.replay });
}
watchdog.stop();
