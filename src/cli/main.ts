#!/usr/bin/env node
import { fileURLToPath } from 'node:url';
import { Command, CommanderError, InvalidArgumentError } from 'commander';
import { version } from '../../package.json';
import { isDrawing } from '../formats/format';
import { messageOf } from '../formats/import-error';
import { drawingInfo } from '../model/drawing/drawing-info';
import { addBomCommand } from './bom';
import { openBrowser } from './browser';
import { addClashCommand } from './clash';
import { addCompareCommand } from './compare';
import { drawingAsText, modelAsText, modelInfo } from './info';
import { readLocalContent } from './local-files';
import { serveApp, type AppServer } from './server';
import { printable, printableJson } from './terminal';

const COULD_NOT_DO_IT = 2;
/** The browser keeps settings by origin, so the same port is used whenever it is free. */
const USUAL_PORT = 4870;

interface ViewOptions {
  readonly port?: number;
  readonly open: boolean;
  readonly softwareGpu?: boolean;
}

function parsePort(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65535)
    throw new InvalidArgumentError('A port is a whole number up to 65535.');
  return Number(text);
}

async function view(files: string[], { port, open, softwareGpu = false }: ViewOptions): Promise<void> {
  const serve = (at: number): Promise<AppServer> =>
    serveApp(fileURLToPath(new URL('../app', import.meta.url)), files, at);
  const { url } = await serve(port ?? USUAL_PORT).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== 'EADDRINUSE') throw error;
    if (port !== undefined) throw new Error(`Port ${port} is in use. Choose another with --port.`);
    return serve(0);
  });
  console.log(url);
  if (!open) return;
  // The server is still of use to someone who opens the address by hand.
  await openBrowser(url, softwareGpu).catch((error: unknown) =>
    console.error(`No browser was opened. ${messageOf(error)}`),
  );
}

async function info(file: string, { json }: { json?: boolean }): Promise<void> {
  const content = await readLocalContent(file);
  if (json) console.log(printableJson(isDrawing(content) ? drawingInfo(content) : modelInfo(content), 2));
  else console.log(isDrawing(content) ? drawingAsText(content) : modelAsText(content));
}

const program = new Command('partscope')
  .description('Inspect engineering models in the browser.')
  .version(version)
  .exitOverride()
  .enablePositionalOptions()
  .argument('[files...]', 'models and drawings to open; without any, the sample')
  .option('--port <number>', `the port on loopback (default: ${USUAL_PORT}, or any that is free)`, parsePort)
  .option('--no-open', 'print the address without opening a browser')
  .option('--software-gpu', 'start Chromium on software WebGPU, for a machine with no GPU')
  .action(view);
program
  .command('info')
  .description('count and measure a model or a drawing')
  .argument('<file>')
  .option('--json', 'print JSON, with a model’s lengths in metres')
  .action(info);
addBomCommand(program);
addClashCommand(program);
addCompareCommand(program);

// A reader such as `head` may stop before the end, and has then had all that it wants.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

try {
  await program.parseAsync();
} catch (error) {
  // Commander has already printed its own errors, its help and the version.
  if (!(error instanceof CommanderError)) console.error(printable(messageOf(error)));
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : COULD_NOT_DO_IT;
}
