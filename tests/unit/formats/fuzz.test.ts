import { spawnSync } from 'node:child_process';
import { FUZZED_FORMATS } from '../../../tools/fuzz/protocol';
import { checkModel, checkWords } from '../../../tools/fuzz/soundness';
import { cube, objOf, readerOf } from '../../support/meshes';

test('damaged files of each format give something sound or a clear refusal (seed 1)', () => {
  const { stdout } = spawnSync(process.execPath, ['--import=tsx', 'tools/fuzz/run.ts', '--cases', '60'], {
    encoding: 'utf8',
  });
  expect(stdout.trim().split('\n')).toEqual(
    FUZZED_FORMATS.map((format) =>
      expect.stringMatching(`^${format}: [1-9]\\d* opened, [1-9]\\d* refused, 0 faults$`),
    ),
  );
});

test('the fuzzer notices an unsound model, and a programmer’s message', async () => {
  const model = await readerOf('obj')(objOf(cube()));
  model.definitions[0].mesh.triangles[0] = 99;
  expect(() => checkModel(model)).toThrow('a corner is out of range');
  model.definitions[0].mesh.positions[0] = NaN;
  expect(() => checkModel(model)).toThrow('positions is not finite');
  expect(() => checkWords('The file is damaged (Cannot read properties of null).')).toThrow();
});
