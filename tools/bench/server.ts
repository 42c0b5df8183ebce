import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import sirv from 'sirv';

export const APP_PAGE = '/index.html?ui=none';
export const BLANK_PAGE = '/blank';

const APP_FOLDER = join(import.meta.dirname, '../../dist/app');
const BLANK_HTML = '<!doctype html><link rel="icon" href="data:,"><body style="margin:0;overflow:hidden">';

const HEADERS: Readonly<Record<string, string>> = {
  // Cross-origin isolation sharpens performance.now() from 100 to 5 microseconds.
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'require-corp',
  // Several of the peers' loaders fall back to a CDN. This forbids every other origin and nothing else.
  'Content-Security-Policy': "default-src 'self' blob: data: 'unsafe-inline' 'unsafe-eval'",
};

export interface BenchServer {
  readonly origin: string;
  close(): void;
}

export function isAppBuilt(): boolean {
  return existsSync(join(APP_FOLDER, 'index.html'));
}

/** Serves a folder, Partscope's production build and an empty page for the peers, on loopback. */
export async function serve(folder: string): Promise<BenchServer> {
  // `dev` looks files up on each request, so the app may be missing when only the peers run.
  const benchFiles = sirv(folder, { dev: true });
  const appFiles = sirv(APP_FOLDER, { dev: true });
  const server = createServer((request, response) => {
    for (const [name, value] of Object.entries(HEADERS)) response.setHeader(name, value);
    if (request.url === BLANK_PAGE) response.setHeader('Content-Type', 'text/html').end(BLANK_HTML);
    else benchFiles(request, response, () => appFiles(request, response));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;
  return { origin: `http://127.0.0.1:${port}`, close: () => server.close() };
}
