import { box, Gltf } from '../support/gltf';
import { expect } from './harness';

/** The narrowest window that shows both panels, which leaves the canvas small and quick to draw. */
export const DESK = { viewport: { width: 1000, height: 440 } };

/** In metres: a 0.4 x 0.1 x 0.2 base, and a clamp of three 20 mm bolts and a jaw that stands before the first. */
export function vice() {
  const gltf = new Gltf();
  const steel = gltf.material({ name: 'Steel', color: [0.2159, 0.2159, 0.2159] });
  const bolt = gltf.mesh({ ...box([0.02, 0.02, 0.02]), material: steel }, { name: 'M8' });
  const bolts = [1, 2, 3].map((number) =>
    gltf.node({ name: `Bolt ${number}`, mesh: bolt, translation: [0.1 * (number - 2), 0.1, 0] }),
  );
  const jaw = gltf.node({
    name: 'Jaw',
    shape: box([0.06, 0.06, 0.02]),
    translation: [-0.1, 0.1, 0.05],
    rotation: [0, Math.sin(Math.PI / 12), 0, Math.cos(Math.PI / 12)],
  });
  gltf.node({ name: 'Clamp', children: [...bolts, jaw] });
  gltf.node({
    name: 'Base',
    shape: { ...box([0.4, 0.1, 0.2], [0, 0.01, 0]), material: steel },
    translation: [0, -0.05, 0],
    extras: { partNumber: 'PN-1042', supplier: 'Acme' },
  });
  return gltf.glb();
}

/** Opens a GLB in the whole page, seen squarely from the front. */
export async function showInPage(app, glb = vice()) {
  await app.visit(`?src=${await app.serve('vice.glb', glb)}`);
  await expect(app.page).toHaveTitle(/vice/);
  await app.page.evaluate(() => inspector.display.set({ antialias: false, grid: false }));
  await app.setCamera({ eye: [0, 0, 1], target: [0, 0, 0], projection: 'orthographic' });
}

/** The page's pixel that shows the point (x, y) in that view. */
export async function pixelAt(app, x, y) {
  const { left, top, width, height } = await app.page.evaluate(() =>
    inspector.canvas.getBoundingClientRect().toJSON(),
  );
  const scale = height / 2 / Math.tan((await app.camera()).fov / 2);
  return [left + width / 2 + x * scale, top + height / 2 - y * scale];
}

export const row = (page, name) => page.getByRole('treeitem', { name, exact: true });
export const button = (page, name) => page.getByRole('button', { name, exact: true });

/** The value that the properties panel gives for a label. */
export const property = (page, label) =>
  page.locator(`partscope-properties dt:text-is("${label}") + dd > span:last-of-type`);

export const hiddenParts = (page) =>
  page.evaluate(() =>
    Array.from({ length: inspector.partCount }, (_, id) => inspector.part(id))
      .filter(({ id, kind }) => kind === 'part' && inspector.visibility.isHidden(id))
      .map(({ name }) => name),
  );
