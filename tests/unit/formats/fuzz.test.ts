import { damagedCase, soundCases } from '../../../tools/fuzz/cases';
import { judge } from '../../../tools/fuzz/judge';
import { FUZZED_FORMATS } from '../../../tools/fuzz/protocol';
import { checkModel, checkWords } from '../../../tools/fuzz/soundness';
import { box, glbOf } from '../../support/gltf';
import { read } from '../../support/models';

/** Fewer of those that take a mesher. `npm run fuzz` runs many more, under a watchdog. */
const CASES = { step: 40, ifc: 40, iges: 20 };

describe.each(FUZZED_FORMATS)('%s', (format) => {
  test('the fixtures open with no warning', async () => {
    for (const sound of await soundCases(format))
      expect(await judge(sound)).toEqual({ outcome: 'opened', detail: '' });
  });

  test('damaged files give something sound or a clear refusal (seed 1)', async () => {
    const verdicts = [];
    for (let number = 0; number < (CASES[format] ?? 100); number++)
      verdicts.push({ number, ...(await judge(await damagedCase({ format, seed: 1, number }))) });
    expect(verdicts.filter(({ outcome }) => outcome === 'fault')).toEqual([]);
    expect(new Set(verdicts.map(({ outcome }) => outcome))).toEqual(new Set(['opened', 'refused']));
  });
});

test('the fuzzer notices an unsound model, and a programmer’s message', async () => {
  const model = await read(glbOf({ shape: box() }));
  model.definitions[0].mesh.triangles[0] = 8;
  expect(() => checkModel(model)).toThrow('a corner is out of range');
  model.definitions[0].mesh.positions[0] = NaN;
  expect(() => checkModel(model)).toThrow('positions is not finite');
  expect(() => checkWords('The file is damaged (Cannot read properties of null).')).toThrow();
});
