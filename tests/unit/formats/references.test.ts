import { matchReference } from '../../../src/formats/references';

test.each([
  ['tex/a.png', ['m/tex/a.png', 'n/tex/a.png'], 'm/tex/a.png'],
  ['.\\TEX\\A.PNG', ['m/tex/a.png', 'n/tex/a.png'], 'm/tex/a.png'],
  ['../n/tex/a.png', ['m/tex/a.png', 'n/tex/a.png'], 'n/tex/a.png'],
  ['tex/a%20b.png', ['a b.png'], 'a b.png'],
  ['50% grey.png', ['m/50% grey.png'], 'm/50% grey.png'],
  ['\u00e9.bin', ['m/e\u0301.bin'], 'm/e\u0301.bin'],
  ['a.png', ['x/a.png', 'y/a.png'], undefined],
])('in m/model.gltf, %s among %j means %s', (reference, available, expected) => {
  expect(matchReference(reference, 'm/model.gltf', available)).toBe(expected);
});
