import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

export const COMMAND = resolve('dist/cli/main.js');

/** A folder that lasts as long as the test file. `files` gives its contents by name. */
export function folderWith(files = () => ({})) {
  const folder = mkdtempSync(join(tmpdir(), 'partscope-'));
  beforeAll(() => {
    for (const [name, content] of Object.entries(files())) writeFileSync(join(folder, name), content);
  });
  afterAll(() => rmSync(folder, { recursive: true }));
  return folder;
}

export const runIn = (folder, program, args) =>
  new Promise((done) =>
    execFile(program, args, { cwd: folder }, (error, stdout, stderr) =>
      done({ status: error?.code ?? 0, stdout, stderr }),
    ),
  );

/** Runs the built command, as a user would. */
export const partscope = (folder, ...args) => runIn(folder, process.execPath, [COMMAND, ...args]);
