import { box, Gltf } from '../support/gltf';
import { expect, test } from './harness';
import { DESK, property, row } from './workbench';

test.use(DESK);

/** More rows than an element is high. Only the first few have meshes. */
const ROWS = 320_000;
const PARTS = 20_000;

function longList() {
  const gltf = new Gltf();
  const mesh = gltf.mesh(box());
  gltf.json.nodes = Array.from({ length: ROWS }, (_, at) =>
    at < PARTS ? { name: `Block ${at + 1}`, mesh, extras: { lot: at % 4 } } : { name: `Point ${at + 1}` },
  );
  gltf.json.scenes[0].nodes = [...gltf.json.nodes.keys()];
  return gltf.glb();
}

test('a very long tree is scrolled to its end, searched, and selected with Ctrl+A', async ({ app, page }) => {
  await page.addInitScript(() => delete Navigator.prototype.gpu);
  await app.visit(`?src=${await app.serve('list.glb', longList())}`);
  const [status, tree] = [page.locator('partscope-status-bar'), page.getByRole('tree')];
  await expect(status).toContainText('20,000 parts', { timeout: 30_000 });

  await row(page, 'Block 1').click();
  await tree.press('h');
  await expect(status).toContainText('1 hidden');
  await tree.press('End');
  await expect(row(page, `Point ${ROWS}`)).toBeInViewport({ ratio: 0.9 });
  await tree.press('Control+a');
  await expect(property(page, 'Parts')).toHaveText('19,999 (1 distinct)');

  await page.getByRole('searchbox').pressSequentially('lot=3');
  await page.keyboard.press('Enter');
  await expect(property(page, 'Parts')).toHaveText('5,000 (1 distinct)');
  await expect(page.getByText('5,000 matches')).toBeVisible();
});
