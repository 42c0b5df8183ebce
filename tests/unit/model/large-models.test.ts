import { modelReceiver } from '../../../src/formats/worker/model-receiver';
import { modelSender } from '../../../src/formats/worker/model-sender';
import { inverse, multiply } from '../../../src/geometry/affine';
import { boxOfPoints, EMPTY_BOX, union } from '../../../src/geometry/box';
import { itemsInRegion } from '../../../src/geometry/bvh/bvh';
import { boxRegion, containsPoints, regionInFrame } from '../../../src/geometry/region';
import { add } from '../../../src/geometry/vec3';
import { enclosing } from '../../../src/model/spatial/box-selection';
import { extentOf } from '../../../src/model/extent';
import { definitionOf, placementOf } from '../../../src/model/model';
import { asRead } from '../../../src/model/files/open-files';
import { indexParts } from '../../../src/model/spatial/part-index';
import { findProperty, parseProperties } from '../../../src/model/properties';
import { atOnce } from '../../../src/model/steps';
import { childrenOf, lineageOf, meshesUnder } from '../../../src/model/tree';
import { Workspace } from '../../../src/model/workspace';
import { plant } from '../../../tools/bench/gltf/scenes/plant';
import { box, glbOf, Gltf, quad, sphere } from '../../support/gltf';
import { near, read } from '../../support/models';
import { seededRandom } from '../../support/random';

const sorted = (ids) => ids.toSorted((a, b) => a - b);

/** As the page gets it from the reader's worker. */
function sent(model) {
  const receive = modelReceiver();
  let received;
  modelSender((update) => (received = receive(update)))(model, true);
  return received;
}

/** A turned assembly of groups of turned boxes. */
function crates(count, random) {
  const gltf = new Gltf();
  const mesh = gltf.mesh(box([0.3, 0.2, 0.1]));
  const turned = (more) =>
    gltf.node({ rotation: [...random.vector(1), 0.5], translation: random.vector(3), ...more });
  const group = () =>
    turned({ name: 'Crate', children: Array.from({ length: 100 }, () => turned({ name: 'Box', mesh })) });
  turned({ name: 'Stack', children: Array.from({ length: count / 100 }, group) });
  return gltf.glb();
}

let stack;
beforeAll(async () => void (stack = sent(await read(crates(20_000, seededRandom(1))))));

function workspaceWith(...files) {
  const workspace = new Workspace();
  workspace.replace(files);
  return workspace;
}

test('the generated plant has the parts, triangles and bounds that it states', async () => {
  const { glb, summary, bounds } = plant(300);
  const model = await read(glb);
  const meshes = meshesUnder(model, [0]).map((part) => definitionOf(model, part).mesh);
  expect(meshes).toHaveLength(300);
  expect(meshes.reduce((sum, mesh) => sum + mesh.triangles.length / 3, 0)).toBe(summary.triangles);
  expect([...model.parts.bounds.subarray(0, 6)]).toEqual(near([...bounds.min, ...bounds.max]));
});

test('small, large, open, far and empty meshes cross from the worker unchanged', async () => {
  const far = box([1, 1, 1], [8e3, 0, 0]);
  const shapes = [box(), sphere(1, 60), quad(), far, { positions: quad().positions, mode: 1 }];
  const model = await read(glbOf(...shapes.map((shape, at) => ({ shape, extras: { at } }))));
  const { definitions, parts } = sent(model);
  const plain = (value) =>
    JSON.parse(
      JSON.stringify(value, (_, item) =>
        ArrayBuffer.isView(item) ? `${item.constructor.name} ${item.join()}` : item,
      ),
    );
  expect(plain({ definitions, parts })).toEqual(
    plain({ definitions: model.definitions, parts: model.parts }),
  );
});

test('every name arrives, in order, when they go in several messages', () => {
  const { name, properties, count } = stack.parts;
  expect([name.length, properties.length]).toEqual([count, count]);
  expect(childrenOf(stack, 1).every((crate) => name[crate] === 'Crate' && name[crate + 100] === 'Box')).toBe(
    true,
  );
});

test('the joined index of turned, rescaled and empty files finds what a new index does (seed 2)', async () => {
  const random = seededRandom(2);
  const [small, empty] = [sent(await read(crates(200, random))), sent(await read(glbOf({})))];
  const files = [
    asRead(small),
    asRead(empty),
    { ...asRead(stack), upAxis: 'z' },
    { ...asRead(small), unit: 'ft' },
  ];
  const workspace = new Workspace();
  await workspace.prepare(files);
  workspace.replace(files);
  const fresh = indexParts(workspace.model);
  expect(workspace.index.parts).toBe(workspace.model.partIndex);
  for (let run = 0; run < 10; run++) {
    const min = random.vector(2);
    const region = boxRegion({ min, max: add(min, [2, 2, 2]) });
    const expected = sorted(itemsInRegion(fresh, region));
    expect(expected.length).toBeGreaterThan(0);
    expect(sorted(itemsInRegion(workspace.index.parts, region))).toEqual(expected);
  }
});

test('a box about most of a large model encloses the shown parts that a scan finds', () => {
  const workspace = workspaceWith(asRead(stack));
  workspace.visibility.hide([2]);
  const region = boxRegion({ min: [-9, -9, -9], max: [9, 9, 2] });
  const expected = workspace
    .shownMeshes()
    .filter((part) =>
      containsPoints(
        regionInFrame(region, placementOf(stack, part)),
        definitionOf(stack, part).mesh.positions,
      ),
    );
  expect(expected.length).toBeGreaterThan(2_000);
  expect(atOnce(enclosing(workspace.index, region)).join()).toBe(expected.join());
});

test('a large turned assembly has the extent of all of its vertices', () => {
  const toFrame = inverse(placementOf(stack, 1));
  const boxOf = (part) =>
    boxOfPoints(definitionOf(stack, part).mesh.positions, multiply(toFrame, placementOf(stack, part)));
  expect(extentOf(stack, 1).box).toEqual(meshesUnder(stack, [1]).map(boxOf).reduce(union, EMPTY_BOX));
});

test.each([30, 3_000])('flags and snapshots follow %i rows chosen in any order (seed 3)', (count) => {
  const random = seededRandom(3);
  const { selection, visibility } = workspaceWith(asRead(stack));
  const ids = Array.from({ length: count }, () => Math.floor(random.between(2, stack.parts.count)));
  const chosen = new Set(ids);
  const expected = Array.from(stack.parts.kind, (_, row) =>
    Number(lineageOf(stack, row).some((at) => chosen.has(at))),
  ).join('');
  selection.set(ids);
  expect([selection.ids, selection.flags.join('')]).toEqual([[...chosen], expected]);
  visibility.hide(selection.ids);
  const snapshot = visibility.snapshot();
  expect(snapshot.filter((row) => visibility.isHidden(stack.parts.parent[row]))).toEqual([]);
  visibility.showAll();
  visibility.hideOnly(snapshot);
  expect(visibility.flags.join('')).toBe(expected);
});

test('the legend is whole as soon as it is asked for, and the tints follow', async () => {
  const { colouring } = workspaceWith(asRead(stack));
  colouring.by = 'type';
  expect(colouring.legend.map(({ value, ids }) => [value, ids.length])).toEqual([['Box', 20_000]]);
  await colouring.settled();
  expect(colouring.tints.filter(Boolean)).toHaveLength(20_000);
});

test.each([
  [
    [
      ['a[', ','],
      [',', ']', 'Set,'],
      ['', ''],
      ['last', 'one', ''],
    ],
  ],
  [
    [
      ['size', '12"'],
      ['path', 'C:\\'],
      ['x","y', 'z'],
    ],
  ],
])('properties are found without parsing, as in %j', (rows) => {
  const [text, seen] = [JSON.stringify(rows), []];
  expect(findProperty(text, (name, value) => !seen.push([name, value]))).toBeUndefined();
  expect(seen).toEqual(parseProperties(text).map((row) => row.slice(0, 2)));
  expect(findProperty(text, (name) => name === rows[2][0])).toBe(rows[2][1]);
});
