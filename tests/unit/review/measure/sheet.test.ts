import { Workspace } from '../../../../src/model/workspace';
import { textOf } from '../../../../src/review/measure/describe';
import { Measurements } from '../../../../src/review/measure/measurements';
import { pickOnSheet } from '../../../../src/review/measure/picks';
import { wantsAfter } from '../../../../src/review/measure/wants';
import { line, polyline, record } from '../../../support/dxf';
import { read } from '../../../support/dxf-reading';
import { bench } from '../../../support/measuring';
import { entitiesOf, sheetOf } from '../../../support/sheets';
import { boredPlate } from '../../../support/step';

/** Clicks at places of the layout that is shown, with a reach of `pixel` times ten. */
function clicker(workspace, measurements, pixel = 0.1) {
  return (kind, ...places) => {
    const picks = [];
    for (const place of places) {
      const wants = wantsAfter(
        kind,
        picks.map(({ target }) => target),
      );
      picks.push(pickOnSheet(workspace.drawings, place, pixel, wants, picks[0]));
    }
    return textOf(workspace, measurements.add(kind, picks), 'm');
  };
}

function bracket() {
  const drawing = read({
    header: { $INSUNITS: { 70: 4 } },
    entities: [
      line([0, 0], [40, 0]),
      line([0, 0], [30, 30]),
      record('ELLIPSE', { 10: [0, 70], 11: [9, 0], 40: 0.5 }),
      record('CIRCLE', { 10: [60, 20], 40: 5 }),
      record('ARC', { 10: [-100, 0], 40: 8, 50: 30, 51: 70, 210: [0, 0, -1] }),
      polyline([
        [0, -20, 1],
        [20, -20],
      ]),
    ],
    layouts: {
      Plot: [
        record('VIEWPORT', { 40: 300, 41: 200, 45: 200, 69: 1 }),
        record('VIEWPORT', { 10: [100, 50], 12: [0, 0], 40: 80, 41: 40, 45: 200, 68: 2, 69: 2 }),
        line([0, 0], [12, 0]),
      ],
    },
  });
  const workspace = new Workspace();
  workspace.drawings.open([drawing], false, () => true);
  const measurements = new Measurements(workspace);
  return { drawing, workspace, measurements, click: clicker(workspace, measurements) };
}

test('a drawing gives distances, angles and radii by its ends, midpoints and centres, in its own unit', () => {
  const { click, drawing } = bracket();
  expect(click('distance', [40.3, 0.2], [60.4, 19.8])).toMatchObject({
    text: '28.284 mm',
    details: [
      ['X', '20.000 mm'],
      ['Y', '20.000 mm'],
    ],
    subject: `${drawing.name} · Model`,
  });
  expect(click('distance', [20.3, 0.2], [0.1, 0.1]).text).toBe('20.000 mm');
  expect(click('angle', [30, 0.2], [10, 10.2]).text).toBe('45.00°');
  expect(click('angle', [40, 0], [0, 0], [60, 20]).text).toBe('18.43°');
  expect(click('radius', [65.2, 20]).text).toBe('R5.000 mm');
  expect(click('length', [10 + 10 * Math.cos(1), -20 - 10 * Math.sin(1)]).text).toBe('31.416 mm');
  // The arc is mirrored, and its centre lies outside its box.
  expect(click('radius', [100 - 8 * Math.cos(0.7), 8 * Math.sin(0.7)])).toMatchObject({
    text: 'R8.000 mm',
    details: [
      ['Diameter', '16.000 mm'],
      ['Arc angle', '40.00°'],
    ],
  });
  expect(click('distance', [100.2, 0.3], [40, 0]).text).toBe('60.000 mm');
});

test('an ellipse has a centre, but no radius', () => {
  const { click, workspace } = bracket();
  expect(click('distance', [0.3, 70.2], [0, 0]).text).toBe('70.000 mm');
  expect(pickOnSheet(workspace.drawings, [0.3, 70.2], 0.1, wantsAfter('radius', []))).toBeNull();
});

test('through a viewport sizes are the model’s, and on the paper they are not given its unit', () => {
  const { click, drawing, workspace } = bracket();
  workspace.drawings.show(drawing, 1);
  expect(click('distance', [100.1, 50], [108, 50.1])).toMatchObject({
    text: '40.000 mm',
    subject: `${drawing.name} · Plot`,
    details: expect.arrayContaining([['Through a viewport at', '1:5']]),
  });
  expect(click('radius', [113.2, 54]).text).toBe('R5.000 mm');
  expect(click('distance', [0, 0], [12, 0]).text).toBe('12.000 units');
});

test('a sheet of the model gives true sizes at any scale, and does not lend them to another sheet', async () => {
  const { workspace, measurements } = await bench(boredPlate(), 'plate.step');
  const sheet = sheetOf(workspace.model);
  workspace.drawings.open([sheet], true, () => true);
  const { boxes } = sheet.records;
  const [left, bottom, right, top] = entitiesOf(sheet, 'OUTLINE')
    .filter(({ View }) => View === 'Top')
    .map(({ endRecord }) => boxes.subarray((endRecord - 1) * 4, endRecord * 4))[0];
  const [x, y] = [(left + right) / 2, (bottom + top) / 2];
  const click = clicker(workspace, measurements);
  expect(sheet.plotScale).not.toBe(1);
  expect(click('diameter', [right, y]).text).toBe('⌀10.000 mm');
  expect(click('distance', [x - 20, y - 10], [x + 20, y - 10]).text).toBe('40.000 mm (mesh)');

  workspace.drawings.open([sheetOf(workspace.model, { unit: 'in' })], true, () => true);
  expect(measurements.all.map(({ problem }) => problem)).toEqual([
    'The drawing has changed.',
    'The drawing has changed.',
  ]);
});
