import { IDENTITY } from '../../../../src/geometry/affine';
import { flaggedRows } from '../../../../src/model/id-lists';
import { NONE } from '../../../../src/model/model';
import { buildPartTable, EMPTY_MODEL } from '../../../../src/model/model-builder';
import { Visibility } from '../../../../src/model/state/visibility';
import { describeHiding, rowsToHide } from '../../../../src/review/views/hiding';
import { seededRandom } from '../../../support/random';

/** A tree of nested lists, whose leaves are kinds. */
function modelOf(...files) {
  const rows = [];
  const add = (node, parent) => {
    const kind = Array.isArray(node) ? 'assembly' : node;
    const row = rows.push({ kind, name: '', parent, placement: IDENTITY }) - 1;
    if (Array.isArray(node)) node.forEach((child) => add(child, row));
  };
  files.forEach((file) => add(file, NONE));
  return { ...EMPTY_MODEL, parts: buildPartTable(rows, []) };
}

function described(model, change) {
  const visibility = new Visibility(() => model);
  visibility.showAll();
  change(visibility);
  return [describeHiding(model, (part) => visibility.isHidden(part)), flaggedRows(visibility.flags)];
}

const STOREYS = [['part', 'part', 'void'], ['part', 'part', 'part'], ['part']];

test('names a hidden assembly once, and the isolated part when that is shorter', () => {
  const model = modelOf(STOREYS);
  const voids = { parts: [] };
  expect(described(model, (visibility) => visibility.hide([2, 3]))[0]).toEqual({
    mode: 'hide',
    parts: [1],
    voids,
  });
  expect(described(model, (visibility) => visibility.isolate([7]))[0]).toEqual({
    mode: 'isolate',
    parts: [7],
    voids,
  });
});

test('a view of everything shows a file that is added later, without its spaces', () => {
  const [hiding] = described(modelOf(STOREYS), () => {});
  expect(rowsToHide(modelOf(STOREYS, ['part', 'void']), hiding)).toEqual([4, 13]);
});

test.each([1, 2, 3, 4])('whatever was hidden is hidden again, and nothing else (seed %i)', (seed) => {
  const random = seededRandom(seed);
  const below = (limit) => Math.floor(random.between(0, limit));
  const tree = (depth) =>
    depth === 0 || random.next() < 0.2
      ? ['part', 'part', 'void', 'annotation'][below(4)]
      : Array.from({ length: 1 + below(4) }, () => tree(depth - 1));
  for (let trial = 0; trial < 40; trial++) {
    const model = modelOf([tree(3), tree(3)], [tree(2)]);
    const [hiding, hidden] = described(model, (visibility) => {
      for (let step = below(6); step > 0; step--)
        visibility[['hide', 'show', 'isolate'][below(3)]]([
          below(model.parts.count),
          below(model.parts.count),
        ]);
    });
    expect(described(model, (visibility) => visibility.hideOnly(rowsToHide(model, hiding)))[1]).toEqual(
      hidden,
    );
  }
});
