#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { version } from '../../package.json';
import { messageOf } from '../model/failures';
import { addBomCommand } from './bom';
import { addClashCommand } from './clash';
import { addCompareCommand } from './compare';
import { EXIT_STATUS } from './exit-status';
import { addInfoCommand } from './info';
import { printable } from './terminal';
import { addViewAction } from './view';

const program = new Command('partscope')
  .description('Inspect engineering models in the browser.')
  .version(version)
  .exitOverride()
  .enablePositionalOptions();
addViewAction(program);
addInfoCommand(program);
addBomCommand(program);
addClashCommand(program);
addCompareCommand(program);

// A reader such as `head` may stop before the end, and has then had all that it wants.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code === 'EPIPE') return;
  console.error(`Cannot write the output. ${messageOf(error)}`);
  process.exit(EXIT_STATUS.couldNotDoIt);
});

try {
  await program.parseAsync();
} catch (error) {
  // Commander has already printed its own errors, its help and the version.
  if (!(error instanceof CommanderError)) console.error(printable(messageOf(error)));
  process.exitCode =
    error instanceof CommanderError && error.exitCode === 0 ? EXIT_STATUS.done : EXIT_STATUS.couldNotDoIt;
}
