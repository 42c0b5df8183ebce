import { readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { CORPUS, hasCorpus } from '../support/corpus';
import { cross, dot, minus, nodeOfColor, readOracle, unit } from '../support/ray-oracle';
import { setDisplay } from './front-view';
import { expect, test } from './harness';

const SEED = 20270;
const [WIDTH, HEIGHT, FOV] = [400, 300, 0.7];
const VIEWS = [
  { from: [1, 0.7, 1.2], projection: 'perspective' },
  { from: [-1, -0.5, -0.6], projection: 'perspective' },
  { from: [-0.6, 1, 0.8], projection: 'orthographic' },
];
/** Pixels are drawn at random until this many are on the model. Those on the background are checked too. */
const HITS_A_VIEW = 340;
/** A rasteriser may snap corners to a sixteenth of a pixel, so an outline this near may fall either way. */
const SILHOUETTE = 1 / 16;
/** Surfaces this close along the ray coincide, in pixels' worth. */
const COINCIDENT = 0.05;

function cameraFor({ min, max }, { from, projection }) {
  const target = min.map((low, axis) => (low + max[axis]) / 2);
  const range = Math.hypot(...minus(max, min)) * 0.9;
  const eye = unit(from).map((part, axis) => target[axis] + part * range);
  return { eye, target, up: [0, 1, 0], fov: FOV, projection };
}

/** The ray through a point of the canvas, and the width of a pixel at a distance along it. */
function rayAt({ eye, target, up, projection }, x, y) {
  const forward = unit(minus(target, eye));
  const right = unit(cross(forward, up));
  const spread = (2 * Math.tan(FOV / 2)) / HEIGHT;
  const aside = cross(right, forward).map(
    (part, axis) => (part * (HEIGHT / 2 - y) + right[axis] * (x - WIDTH / 2)) * spread,
  );
  if (projection === 'perspective') {
    const direction = unit(forward.map((part, axis) => part + aside[axis]));
    return { origin: eye, direction, pixelAt: (distance) => spread * distance * dot(direction, forward) };
  }
  const range = Math.hypot(...minus(target, eye));
  return {
    origin: eye.map((part, axis) => part + aside[axis] * range),
    direction: forward,
    pixelAt: () => spread * range,
  };
}

function seededPixels(oracle, camera, seed) {
  const random = (below) => Math.floor(((seed = (seed * 48271) % 2147483647) / 2147483647) * below);
  const pixels = new Map();
  for (let onModel = 0; onModel < HITS_A_VIEW;) {
    const [x, y] = [random(WIDTH) + 0.5, random(HEIGHT) + 0.5];
    if (pixels.has(`${x} ${y}`)) continue;
    const ray = rayAt(camera, x, y);
    const hits = oracle.cast(ray);
    if (hits.length > 0) onModel++;
    // Most of a view is background, which is not worth as many picks.
    if (hits.length > 0 || pixels.size - onModel < HITS_A_VIEW / 4)
      pixels.set(`${x} ${y}`, { x, y, ray, hits });
  }
  return [...pixels.values()];
}

/** For each of the oracle's nodes, the id of the part that a person would name. */
function partsByNode() {
  const parts = [];
  for (let id = 0; id < inspector.partCount; id++) {
    const { properties, kind, parent } = inspector.part(id);
    const tag = properties.find(([name]) => name === 'oracle');
    if (tag) parts[Number(tag[1])] = kind === 'helper' ? parent : id;
  }
  return parts;
}

async function pickEach(points) {
  const hits = [];
  while (hits.length < points.length) {
    const some = points.slice(hits.length, hits.length + 32);
    hits.push(...(await Promise.all(some.map(([x, y]) => inspector.pick(x, y)))));
  }
  return hits;
}

const around = (reach, step) => {
  const offsets = Array.from({ length: 2 * reach + 1 }, (_, at) => (at - reach) * step);
  return offsets.flatMap((dx) => offsets.map((dy) => [dx, dy]));
};

/** Says how a pick and the picture compare with the oracle at one pixel, and how far off the point is, in pixels. */
function judge({ x, y, ray, hits }, pick, { oracle, camera, picture, parts }) {
  const partOf = (node) => parts[node] ?? null;
  const shownAt = (dx, dy) => {
    const [column, row] = [x - 0.5 + dx, y - 0.5 + dy];
    const isInside = column >= 0 && column < WIDTH && row >= 0 && row < HEIGHT;
    return isInside ? partOf(nodeOfColor(picture.at(column, row))) : null;
  };
  const [truth, shown, picked] = [partOf(hits[0]?.node), shownAt(0, 0), pick?.part ?? null];
  const pixel = ray.pixelAt(hits[0]?.distance);
  const coincident = hits.filter(({ distance }) => distance - hits[0].distance <= COINCIDENT * pixel);
  const coincides = (part) => coincident.some(({ node }) => partOf(node) === part);
  const borders = (part) =>
    around(1, SILHOUETTE).some(
      ([dx, dy]) => partOf(oracle.cast(rayAt(camera, x + dx, y + dy))[0]?.node) === part,
    );

  if (shown === null) {
    const inBox = around(2, 1)
      .map(([dx, dy]) => shownAt(dx, dy))
      .filter((part) => part !== null);
    if (picked === null ? inBox.length > 0 : !inBox.includes(picked)) return { verdict: 'wrong' };
    return { verdict: truth === null ? 'background' : borders(null) ? 'silhouette' : 'wrong' };
  }
  if (picked === truth && shown === truth) {
    const point = ray.origin.map((from, axis) => from + ray.direction[axis] * hits[0].distance);
    return { verdict: 'same', error: Math.hypot(...minus(pick.point, point)) / pixel };
  }
  if (coincides(picked) && coincides(shown)) return { verdict: 'coincident' };
  return { verdict: picked === shown && borders(picked) ? 'silhouette' : 'wrong', truth, shown, picked };
}

async function checkPicks(app, path) {
  const oracle = await readOracle(path);
  const cameras = VIEWS.map((view) => cameraFor(oracle.bounds, view));
  await app.show(await oracle.colorCoded());
  await setDisplay(app.page, { style: 'materials' });
  const parts = await app.page.evaluate(partsByNode);
  const pictures = [];
  for (const camera of cameras) pictures.push(await app.setCamera(camera).then(() => app.picture()));

  // The picks are made on the file itself, whose parts have the same ids as the copy's.
  for (const name of readdirSync(dirname(path)).filter((name) => name.endsWith('.bin')))
    await app.serve(name, readFileSync(join(dirname(path), name)));
  await app.open(readFileSync(path), basename(path));
  const results = [];
  for (const [view, camera] of cameras.entries()) {
    const pixels = seededPixels(oracle, camera, SEED + view);
    await app.setCamera(camera);
    const picks = await app.page.evaluate(
      pickEach,
      pixels.map(({ x, y }) => [x, y]),
    );
    const scene = { oracle, camera, parts, picture: pictures[view] };
    results.push(
      ...pixels.map((pixel, at) => ({ view, x: pixel.x, y: pixel.y, ...judge(pixel, picks[at], scene) })),
    );
  }

  const judged = (verdict) => results.filter((result) => result.verdict === verdict);
  const counts = ['same', 'background', 'silhouette', 'coincident', 'wrong'].map(
    (verdict) => `${judged(verdict).length} ${verdict}`,
  );
  const worst = Math.max(...judged('same').map(({ error }) => error));
  console.log(`${basename(path)}: ${counts.join(', ')}; points within ${worst.toPrecision(2)} px`);
  expect(judged('wrong')).toEqual([]);
  expect(judged('same').filter(({ error }) => error > 0.5)).toEqual([]);
  expect(judged('same').length).toBeGreaterThan(0.95 * HITS_A_VIEW * VIEWS.length);
}

test(`picks on the sample agree with a CPU ray and with the picture (seed ${SEED})`, ({ app }) =>
  checkPicks(app, 'assets/gearbox.glb'));

for (const file of [
  '2CylinderEngine.glb',
  'Buggy-draco/Buggy.gltf',
  'ReciprocatingSaw-draco/ReciprocatingSaw.gltf',
]) {
  test(`picks on ${basename(file)} agree with a CPU ray and with the picture (seed ${SEED})`, async ({
    app,
  }) => {
    test.skip(!hasCorpus, 'The corpus is absent.');
    test.slow();
    await checkPicks(app, join(CORPUS, 'gltf', file));
  });
}
