import { readLocalContent } from '../../../src/cli/local-files';
import { readDxf } from '../../../src/formats/dxf/dxf-reader';
import { writeDxf } from '../../../src/formats/dxf/write/write-dxf';
import { curveAt, MOVE, LINE, STEP_SIZE } from '../../../src/geometry/flat/path';
import { RECORD } from '../../../src/model/drawing/drawing';
import { runOf } from '../../../src/model/drawing/text-metrics';
import { box, glbOf } from '../../support/gltf';
import { near, read } from '../../support/models';
import { entitiesOf, sheetOf } from '../../support/sheets';
import { plate, stepOf } from '../../support/step';

const reread = (text) =>
  readDxf(new TextEncoder().encode(text), { fileName: 'sheet.dxf', progress: () => {} });

/** Each step of all that is drawn, in order: its layer, its width, and where it is. */
function marksOf(drawing) {
  const { kind, style, start, paths } = drawing.records;
  return [...kind.keys()].flatMap((record) => {
    const { layer, weight } = drawing.styles[style[record]];
    const look = { kind: kind[record], layer: drawing.layers[layer].name, weight };
    if (kind[record] === RECORD.mask) return [];
    if (kind[record] === RECORD.text) {
      const { text, flags, frame } = runOf(drawing, record);
      return [{ ...look, text, flags, numbers: frame }];
    }
    const marks = [];
    for (let at = start[record]; at < start[record + 1]; at += STEP_SIZE[paths[at]]) {
      if (paths[at] === MOVE) continue;
      const onArc = (fraction) => [0, 1].map((axis) => curveAt(paths, at, axis, fraction));
      const numbers =
        paths[at] === LINE ? [-2, -1, 1, 2].map((each) => paths[at + each]) : [0, 0.5, 1].flatMap(onArc);
      // A triangular SOLID repeats a corner.
      if (numbers[0] !== numbers[2] || numbers[1] !== numbers[3]) marks.push({ ...look, numbers });
    }
    return marks;
  });
}

function coveredBores() {
  const text = stepOf((step) => {
    const stack = step.product('Stack');
    const bores = [10, 30].map((x) => ({ x, y: 10, radius: 5 }));
    step.place(stack, step.product('Plate', [plate(step, [40, 20, 5], bores).solid]));
    step.place(stack, step.product('Lid', [plate(step, [9, 20, 1]).solid]), { at: [0, 0, 5] });
  });
  return read(text, {}, 'model.step');
}

test.each([
  ['the sample', () => readLocalContent('assets/gearbox.glb'), 'mm'],
  ['bores, in inches,', coveredBores, 'in'],
])('a sheet of %s reads back with every line, arrow and text in place', async (_, open, unit) => {
  const sheet = sheetOf(await open(), { unit });
  const again = reread(writeDxf(sheet));
  expect(again).toMatchObject({ unit: sheet.unit, warnings: [] });
  expect(marksOf(again)).toEqual(
    marksOf(sheet).map((mark) => ({ ...mark, numbers: near([...mark.numbers], 7) })),
  );
});

test('circles and arcs are written as such, each object with a handle of its own', async () => {
  const text = writeDxf(sheetOf(await coveredBores()));
  const again = reread(text);
  // The projection symbol has two circles.
  expect(['CIRCLE', 'ARC', 'SOLID'].map((type) => entitiesOf(again, type).length)).toEqual([3, 1, 6]);
  const lines = text.split('\r\n');
  const [seed, ...handles] = lines
    .filter((_, at) => at % 2 === 1 && ['  5', '105'].includes(lines[at - 1]))
    .map((handle) => parseInt(handle, 16));
  expect(new Set(handles).size).toBe(handles.length);
  expect(seed).toBeGreaterThan(Math.max(...handles));
});

test.each([
  ['Größe Ø5 Болт 齿轮 🔩', 'Größe Ø5 Болт 齿轮 🔩'],
  ['50%%c 5% %%u%%%', '50%%c 5% %%u%%%'],
  ['C:\\Parts\\U+0041\\P {x^2^J}', 'C:\\Parts\\U+0041\\P {x^2^J}'],
  ['one\r\n0\nEOF', 'one 0 EOF'],
])('the name %j stays text', async (name, shown) => {
  const again = reread(writeDxf(sheetOf(await read(glbOf({ name, shape: box() })))));
  expect(marksOf(again).map(({ text }) => text)).toContain(shown);
});
