import { fileURLToPath } from 'node:url';
import { InvalidArgumentError, type Command } from 'commander';
import { messageOf } from '../model/failures';
import { openBrowser } from './browser';
import { serveApp, type AppServer } from './server';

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

/** What the command does when it is given no other. */
export function addViewAction(program: Command): void {
  program
    .argument('[files...]', 'models and drawings to open; without any, the sample')
    .option(
      '--port <number>',
      `the port on loopback (default: ${USUAL_PORT}, or any that is free)`,
      parsePort,
    )
    .option('--no-open', 'print the address without opening a browser')
    .option('--software-gpu', 'start Chromium on software WebGPU, for a machine with no GPU')
    .action(view);
}
