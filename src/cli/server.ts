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
import { locateReference, referencedFiles } from './local-files';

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
  const routes = new Map<string, () => Promise<string>>();
  const sources: string[] = [];
  // Other users of the machine can reach the port, but cannot guess this.
  const secret = randomUUID();
  for (const [index, file] of files.entries()) {
    const folder = `/files/${secret}/${index}/`;
    // Each is looked for when it is asked for, since a link may have taken its place by then.
    for (const reference of await referencedFiles(file)) {
      const route = resolvePath(folder, reference);
      if (route.startsWith(folder) && !routes.has(route))
        routes.set(route, () => locateReference(file, reference));
    }
    routes.set(folder + basename(file), () => Promise.resolve(file));
    sources.push(folder + encodeURIComponent(basename(file)));
  }

  const app = sirv(appFolder, { etag: true });
  const server = createServer((request, response) => {
    // A site whose name is rebound to this address still sends its own name.
    const host = request.headers.host?.replace(/:\d+$/, '');
    if (host !== LOOPBACK && host !== 'localhost') return void response.writeHead(403).end();
    if (request.method !== 'GET' && request.method !== 'HEAD') return void response.writeHead(405).end();
    // The app asks for no ranges, and one that runs backwards makes sirv throw.
    delete request.headers.range;
    const locate = routes.get(referenceToPath((request.url ?? '').split('?')[0]));
    if (locate) void sendFile(locate, response);
    else app(request, response);
  });
  await once(server.listen(port, LOOPBACK), 'listening');
  const query = sources.map((source) => `src=${encodeURIComponent(source).replaceAll('%2F', '/')}`).join('&');
  return {
    server,
    url: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/${query && `?${query}`}`,
  };
}

async function sendFile(locate: () => Promise<string>, response: ServerResponse): Promise<void> {
  try {
    const path = await locate();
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
