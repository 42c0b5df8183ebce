import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { createServer, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { basename } from 'node:path';
import { pipeline } from 'node:stream/promises';
import sirv from 'sirv';
import { referenceToPath, resolvePath } from '../formats/references';
import { referencedFiles } from './local-files';

export interface AppServer {
  /** Opens the app with the files. */
  readonly url: string;
  readonly server: Server;
}

const LOOPBACK = '127.0.0.1';

/** Serves the built app, the given files and the files that they refer to, and nothing else. */
export async function serveApp(
  appFolder: string,
  files: readonly string[],
  port: number,
): Promise<AppServer> {
  const routes = new Map<string, string>();
  const sources: string[] = [];
  // Other users of the machine can reach the port, but cannot guess this.
  const secret = randomUUID();
  for (const [index, file] of files.entries()) {
    const folder = `/files/${secret}/${index}/`;
    routes.set(folder + basename(file), file);
    sources.push(folder + encodeURIComponent(basename(file)));
    for (const [reference, path] of await referencedFiles(file))
      routes.set(resolvePath(folder, reference), path);
  }

  const app = sirv(appFolder, { etag: true });
  const server = createServer((request, response) => {
    // A site whose name is rebound to this address still sends its own name.
    const host = request.headers.host?.replace(/:\d+$/, '');
    if (host !== LOOPBACK && host !== 'localhost') return void response.writeHead(403).end();
    const file = routes.get(referenceToPath((request.url ?? '').split('?')[0]));
    if (file) void sendFile(file, response);
    else app(request, response);
  });
  await once(server.listen(port, LOOPBACK), 'listening');
  const query = sources.map((source) => `src=${encodeURIComponent(source).replaceAll('%2F', '/')}`).join('&');
  return {
    server,
    url: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/${query && `?${query}`}`,
  };
}

async function sendFile(path: string, response: ServerResponse): Promise<void> {
  try {
    const { size } = await stat(path);
    response.writeHead(200, {
      'content-type': 'application/octet-stream',
      'content-length': size,
      'cache-control': 'no-store',
    });
    await pipeline(createReadStream(path), response);
  } catch {
    if (!response.headersSent) response.writeHead(404);
    response.end();
  }
}
