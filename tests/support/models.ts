import { loadWasm } from '../../src/cli/local-files';
import { readContent } from '../../src/formats/read-content';
import { asRead } from '../../src/model/files/open-files';
import { Workspace } from '../../src/model/workspace';

/** Reads bytes as the command would, with `files` as the files beside them. */
export function read(bytes, files = {}, fileName = 'model.glb') {
  return readContent(Buffer.from(bytes), {
    fileName,
    readReference: async (reference) => files[reference] ?? Promise.reject(new Error('it is absent')),
    loadWasm,
    progress: () => {},
  });
}

export async function workspaceOf(bytes) {
  const workspace = new Workspace();
  workspace.replace([asRead(await read(bytes))]);
  return workspace;
}

export const idOf = (model, name) => model.parts.name.lastIndexOf(name);
export const namesOf = (model, ids) => ids.map((id) => model.parts.name[id]);

/** Matches a list of numbers to so many decimal places. */
export const near = (values, digits = 6) => values.map((value) => expect.closeTo(value, digits));
