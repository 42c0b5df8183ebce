import { dxf } from '../support/dxf';

export const BLUE = [13, 38, 166];
export const isBlue = (pixel) => pixel.every((channel, at) => Math.abs(channel - BLUE[at]) <= 2);
export const isInk = (pixel) => Math.max(...pixel) < 128;
export const isPaper = (pixel) => Math.min(...pixel) > 250;

export async function openDrawing(app, parts, name = 'plan.dxf') {
  await app.open(Buffer.from(dxf(parts)), name);
}

/** The sheet alone in a 400 x 300 window, with the origin at its bottom left and one pixel to a unit. */
export async function showDrawing(app, parts) {
  await app.visit('?ui=none');
  await openDrawing(app, parts);
  await lookAt(app, { x: 200, y: 150, scale: 1 });
}

export async function lookAt(app, camera) {
  await app.page.evaluate((to) => void (inspector.sheet.camera = to), camera);
  await app.rendered();
}

/** The page's pixel that shows a point of the layout. */
export function pixelOf(app, x, y) {
  return app.page.evaluate(
    (point) => {
      const [at, { left, top }] = [
        inspector.sheet.pixelOf(point),
        inspector.sheet.element.getBoundingClientRect(),
      ];
      return [left + at.x, top + at.y];
    },
    { x, y },
  );
}

export async function clickAt(app, x, y) {
  await app.page.mouse.click(...(await pixelOf(app, x, y)));
}

export async function dragOn(app, from, to, key) {
  const { mouse, keyboard } = app.page;
  const [start, end] = [await pixelOf(app, ...from), await pixelOf(app, ...to)];
  if (key) await keyboard.down(key);
  await mouse.move(...start);
  await mouse.down();
  await mouse.move(...end, { steps: 3 });
  await mouse.up();
  if (key) await keyboard.up(key);
}

export const selectedHandles = (app) =>
  app.page.evaluate(() => inspector.sheet.selected.map((id) => inspector.sheet.entity(id).handle));
