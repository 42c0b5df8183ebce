import { execFile } from 'node:child_process';
import { truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { COMMAND, folderWith } from '../../support/command';
import * as bombs from '../../support/bombs';

const folder = folderWith();

/** The built command, killed if it takes the time or the memory that expanding any of these files would. */
const info = (name) =>
  new Promise((done) =>
    execFile(
      process.execPath,
      [`--import=${pathToFileURL('tools/fuzz/memory-cap.js')}`, COMMAND, 'info', name],
      { cwd: folder, timeout: 25_000, env: { ...process.env, MEMORY_CAP_MB: '300' } },
      (error, stdout, stderr) =>
        done({ signal: error?.signal ?? null, failed: error !== null, said: stdout + stderr }),
    ),
  );

const PACKING = '200 bytes unpacked from each byte';
const PARTS = '2,000,000 parts';
const NESTING = '1,000 levels of nesting';
const VERTICES = '100,000,000 stored vertices';
const ONE_DEFINITION = '250,000 entities and points in one';
const BLOCKS = '10,000,000 entities and vertices placed by blocks';

test.each([
  ['zipped.stpZ', () => bombs.zipBomb('a.step'), PACKING],
  ['gzipped.stpZ', bombs.gzipBomb, PACKING],
  ['zipped.ifczip', () => bombs.zipBomb('a.ifc'), PACKING],
  ['zipped.3mf', () => bombs.zipBomb('3D/3dmodel.model'), PACKING],
  ['zeros.glb', bombs.gltfZeros, PACKING],
  ['meshopt.glb', bombs.gltfMeshopt, PACKING],
  ['assemblies.step', () => bombs.stepAssemblies(30, 2), PARTS],
  ['maps.step', () => bombs.stepMaps(30), PARTS],
  ['maps.ifc', () => bombs.ifcMaps(30, 4), PARTS],
  ['nodes.glb', bombs.gltfNodes, PARTS],
  ['instances.glb', bombs.gltfInstances, PARTS],
  ['components.3mf', bombs.threeMfComponents, PARTS],
  ['copies.ifc', () => bombs.ifcMaps(14, 5000), VERTICES],
  ['primitives.glb', bombs.gltfPrimitives, '200,000,000 stored triangles'],
  ['deep.step', () => bombs.stepAssemblies(1100, 1), NESTING],
  ['deep.3mf', bombs.deepXml, NESTING],
  ['units.step', bombs.stepUnits, ONE_DEFINITION],
  ['curves.ifc', bombs.ifcCurves, ONE_DEFINITION],
  ['blocks.dxf', () => bombs.dxfBlocks('INSERT', 30, 1), BLOCKS],
  ['dimensions.dxf', () => bombs.dxfBlocks('DIMENSION', 20, 100), BLOCKS],
  ['array.dxf', bombs.dxfArray, BLOCKS],
])('%s is refused before it is expanded', async (name, make, limit) => {
  writeFileSync(join(folder, name), make());
  const said = expect.stringContaining(`Cannot open ${name}. It has more than ${limit}`);
  expect(await info(name)).toEqual({ signal: null, failed: true, said });
});

test('a file that is too large is refused before it is read', async () => {
  writeFileSync(join(folder, 'huge.stl'), '');
  truncateSync(join(folder, 'huge.stl'), 2e9 + 1);
  const said = expect.stringContaining('Cannot open huge.stl. It has more than 2,000,000,000 bytes');
  expect(await info('huge.stl')).toEqual({ signal: null, failed: true, said });
});

test.each([
  ['understated.stpZ', () => bombs.zipBomb('a.step', 1000), /does not begin with/],
  ['count.stl', bombs.stlCount, /cut short after 0 of its 4,000,000,000 triangles/],
  ['count.ply', bombs.plyCount, /cut short within its 4,000,000,000 “vertex”/],
  ['brackets.step', bombs.deepLists, /is not valid STEP/],
  ['degree.step', bombs.stepDegree, /knots do not fit/],
  ['extras.gltf', bombs.deepJson, /Triangles +12/],
  ['patterns.dxf', bombs.dxfPatterns, /Entities +2/],
  ['digits.obj', bombs.longNumber, /something else where a number should be/],
])('%s costs no more than its size', async (name, make, said) => {
  writeFileSync(join(folder, name), make());
  expect(await info(name)).toMatchObject({ signal: null, said: expect.stringMatching(said) });
});
