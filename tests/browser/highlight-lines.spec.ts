import { box, glbOf, quad } from '../support/gltf';
import { BACKGROUND, block, FLAT, FRONT, isSame, RED, setDisplay, turn } from './front-view';
import { expect, test } from './harness';

const BLUE = [0x0d, 0x26, 0xa6];
const isBluish = ([r, , b]) => b - r > 60;

/** The middle of a blue line that crosses some pixels, to a fraction of a pixel. `colorAt` takes one coordinate. */
function middleOfLine(colorAt, from, to) {
  let [ink, moment] = [0, 0];
  for (let at = Math.floor(from); at < to; at++) {
    const share = colorAt(at)[2] - colorAt(at)[0] > 8 ? BACKGROUND[0] - colorAt(at)[0] : 0;
    ink += share;
    moment += share * (at + 0.5);
  }
  return moment / ink;
}

function distanceToSegment([x, y], [[ax, ay], [bx, by]]) {
  const along = ((x - ax) * (bx - ax) + (y - ay) * (by - ay)) / ((bx - ax) ** 2 + (by - ay) ** 2);
  const share = Math.min(1, Math.max(0, along));
  return Math.hypot(x - ax - share * (bx - ax), y - ay - share * (by - ay));
}

test('the cage is 24 quarter edges at the corners of the part’s own box', async ({ app, page }) => {
  // Two specks span the box, so that nothing hides the cage. The turn is 30° about x, then 40° about y.
  const half = [1, 0.6, 0.4];
  const specks = [-1, 1].map((side) =>
    box(
      [0.002, 0.002, 0.002],
      half.map((reach) => side * (reach - 0.001)),
    ),
  );
  const part = { name: 'Part', shape: specks, rotation: turn('x', 30) };
  await app.show(glbOf(part, { name: 'Mount', rotation: turn('y', 40), children: [0] }), FLAT);
  await setDisplay(page, { style: 'materials' });
  await app.select('Part');

  const [tilt, swing] = [Math.PI / 6, (Math.PI * 2) / 9];
  const onScreen = ([x, y, z]) => [
    200 + x * Math.cos(swing) + (y * Math.sin(tilt) + z * Math.cos(tilt)) * Math.sin(swing),
    150 - (y * Math.cos(tilt) - z * Math.sin(tilt)),
  ];
  const segments = [0, 1, 2, 3, 4, 5, 6, 7].flatMap((index) => {
    const corner = half.map((reach, axis) => (reach * 100 + 4) * ((index >> axis) & 1 ? 1 : -1));
    return corner.map((value, axis) => [corner, corner.with(axis, value / 2)].map(onScreen));
  });
  const { where } = await app.picture();
  const gap = (x, y) =>
    Math.min(...segments.map((segment) => distanceToSegment([x + 0.5, y + 0.5], segment)));
  // A line is 2 px wide and has square ends.
  expect(where((color, x, y) => isBluish(color) && gap(x, y) > 1.5 * Math.SQRT2)).toEqual([]);
  expect(where((color, x, y) => !isBluish(color) && gap(x, y) < 0.5)).toEqual([]);
});

for (const ratio of [1, 2]) {
  test.describe(`at pixel ratio ${ratio}`, () => {
    test.use({ deviceScaleFactor: ratio });

    test('the cage stands off by 4 render pixels, whatever the distance and the scale', async ({
      app,
      page,
    }) => {
      const plate = (name, side, scale) => ({ name, scale, shape: { ...quad(side, side), color: RED } });
      await app.show(glbOf(plate('Plate', 1, [1, 1, 1])));
      await setDisplay(page, { style: 'materials' });
      for (const [side, scale, range, projection] of [
        [1, [1, 1, 1], 10, 'perspective'],
        [1, [1, 1, 1], 25, 'perspective'],
        [1000, [0.002, -0.0005, 7], 10, 'orthographic'],
        [0.01, [200, 100, 0.001], 20, 'orthographic'],
      ]) {
        await app.open(glbOf(plate('Plate', side, scale)));
        await app.select('Plate');
        await app.setCamera({ ...FRONT, eye: [0, 0, range], projection });
        const { at } = await app.picture();
        const [right, down] = [0, 1].map((axis) => (Math.abs(side * scale[axis]) * 500 * ratio) / range);
        const [edgeX, edgeY] = [200 * ratio + right, 150 * ratio + down];
        const acrossX = middleOfLine((x) => at(x, Math.floor(edgeY) - 2), edgeX, edgeX + 12);
        const acrossY = middleOfLine((y) => at(Math.floor(edgeX) - 2, y), edgeY, edgeY + 12);
        expect(Math.abs(acrossX - edgeX - 4)).toBeLessThan(0.25);
        expect(Math.abs(acrossY - edgeY - 4)).toBeLessThan(0.25);
      }
    });
  });
}

test('other parts hide the cage, and no display option does', async ({ app, page }) => {
  await app.show(glbOf(block('Part'), block('Cover', [1, 0, 2], [2, 2, 0.2], RED)), FLAT);
  await app.select('Part');
  for (const display of [
    {},
    { edges: true, grid: true, bounds: true },
    { antialias: true },
    { style: 'materials' },
  ]) {
    await setDisplay(page, display);
    const { at } = await app.picture();
    expect(at(145, 110)).toEqual(BLUE);
    expect(at(254, 110)).toEqual(at(280, 110));
  }
});

test('bounds are whole neutral boxes that the selection leaves as they are', async ({ app, page }) => {
  const corners = [-1, 1].map((side) => box([0.1, 0.1, 0.1], [side * 0.955, side * 0.455, 0]));
  await app.show(glbOf({ name: 'Part', shape: corners }), FLAT);
  const outline = async () => {
    const { at } = await app.picture();
    return Array.from({ length: 88 }, (_, step) => [
      at(112 + step * 2, 99),
      at(300, (112 + step / 1.2) | 0),
    ]).flat();
  };
  expect((await outline()).every((color) => isSame(color, BACKGROUND))).toBe(true);
  for (const style of ['engineering', 'materials']) {
    await setDisplay(page, { bounds: true, style });
    await app.select();
    const plain = await outline();
    expect(plain.filter(([r, g, b]) => r > 130 || r !== g || g !== b)).toEqual([]);
    await app.select('Part');
    expect(await outline()).toEqual(plain);
  }
});

test('a selected node with no geometry gets a blue cross 1.6 times as large, and no cage', async ({
  app,
}) => {
  await app.show(glbOf(block('Part', [-1.5, 0, 0]), { name: 'Datum', translation: [1.005, 0.005, 0] }), FLAT);
  const cross = async () => {
    const { at, where } = await app.picture();
    const pixels = where((color, x) => x > 150 && !isSame(color, BACKGROUND));
    const columns = pixels.map(([x]) => x);
    return { pixels, color: at(305, 149), span: Math.max(...columns) - Math.min(...columns) + 1 };
  };
  const plain = await cross();
  await app.select('Datum');
  const selected = await cross();
  expect(isBluish(plain.color)).toBe(false);
  expect(selected.color).toEqual(BLUE);
  expect(selected.span).toBe(Math.round(plain.span * 1.6));
  expect(selected.pixels.filter(([x, y]) => Math.abs(x - 300) > 1 && Math.abs(y - 149) > 1)).toEqual([]);
});
