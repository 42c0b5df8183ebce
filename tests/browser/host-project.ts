import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { promisify, stripVTControlCharacters } from 'node:util';
import sirv from 'sirv';

/** A tool of this checkout. It finds no configuration of ours in a host's folder. */
export const tool = (name) => resolve('node_modules/.bin', name);

/** Someone else's project, in a folder outside the checkout. */
export class HostProject {
  folder = mkdtempSync(join(tmpdir(), 'partscope-host-'));
  #stops = [];

  path = (...steps) => join(this.folder, ...steps);

  write(files) {
    for (const [name, content] of Object.entries(files)) {
      mkdirSync(dirname(this.path(name)), { recursive: true });
      writeFileSync(this.path(name), content);
    }
  }

  /** Resolves to a program's output, and fails with it unless the exit status is the one expected. */
  async run(program, args, { cwd = this.folder, status = 0 } = {}) {
    const env = { ...process.env, npm_config_prefer_offline: 'true', npm_config_audit: 'false' };
    const {
      code = 0,
      stdout,
      stderr,
    } = await promisify(execFile)(program, args, { cwd, env }).catch((error) => error);
    if (code !== status)
      throw new Error(`${program} ${args.join(' ')} ended with ${code}:\n${stdout}${stderr}`);
    return stdout;
  }

  /** Starts a server, and resolves to the address that it prints. */
  async start(program, args) {
    const child = spawn(program, args, { cwd: this.folder, stdio: ['ignore', 'pipe', 'inherit'] });
    this.#stops.push(() => child.kill());
    for await (const line of createInterface(child.stdout)) {
      const [url] = /http:\S+/.exec(stripVTControlCharacters(line)) ?? [];
      if (url) return (child.stdout.resume(), url);
    }
    throw new Error(`${program} printed no address.`);
  }

  /** Serves the folder under a sub-path, with no headers but those given. */
  async serve(headers = {}) {
    const prefix = '/some/where';
    const files = sirv(this.folder, { dev: true, extensions: ['html'] });
    const server = createServer((request, response) => {
      if (!request.url.startsWith(`${prefix}/`)) return void response.writeHead(404).end();
      request.url = request.url.slice(prefix.length);
      files(request, response.setHeaders(new Map(Object.entries(headers))));
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    this.#stops.push(() => server.close());
    return `http://127.0.0.1:${server.address().port}${prefix}/`;
  }

  dispose() {
    for (const stop of this.#stops) stop();
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 3 });
  }
}
