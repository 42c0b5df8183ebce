import { box, glbOf } from './gltf';

/** Boxes in a row along x, two metres apart, with one change of each kind. */
const same = { name: 'Same', shape: box([1, 1.2, 0.4]), translation: [-5, 0, 0] };
const slider = (y) => ({ name: 'Slider', shape: box([1, 0.8, 1]), translation: [-3, y, 0] });
const block = (growth) => ({
  name: 'Block',
  shape: box([1.2, 1 + growth, 0.8], [0, growth / 2, 0]),
  translation: [-1, 0, 0],
});
const tag = (finish) => ({
  name: 'Tag',
  shape: box([0.8, 0.6, 0.2]),
  translation: [1, 0, 0],
  extras: { finish },
});

export const OLDER = glbOf(same, slider(0), block(0), tag('painted'), {
  name: 'Gone',
  shape: box([0.6, 1.4, 0.6]),
  translation: [3, 0, 0],
});
export const NEWER = glbOf(same, slider(2), block(0.5), tag('plated'), {
  name: '=Fresh',
  shape: box([1.4, 0.7, 0.3]),
  translation: [5, 0, 0],
});
