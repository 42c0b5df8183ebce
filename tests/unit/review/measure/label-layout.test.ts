import { layOutLabels } from '../../../../src/review/measure/label-layout';

const VIEW = { width: 600, height: 400 };
const label = (x, y, width = 90) => ({ at: { x, y }, width, height: 20 });

test('a crowd of labels stays in view and near its marks, and covers no label, mark or pin', () => {
  const pin = label(300, 150, 24);
  const crowd = Array.from({ length: 12 }, (_, at) => label(300 + at, 200 - at, 60 + 5 * at));
  const placed = layOutLabels([label(500, 380), ...crowd, label(2, 2), label(-5, 100)], VIEW, [pin]);
  expect(placed.map(({ hasLeader }) => hasLeader)).toEqual([false, ...Array(13).fill(true)]);
  const boxes = [
    pin,
    { ...crowd[11], width: 0, height: 0 },
    ...placed.map((each) => ({ ...each.label, at: each.middle })),
  ];
  const overlap = (a, b) =>
    Math.abs(a.at.x - b.at.x) < (a.width + b.width) / 2 &&
    Math.abs(a.at.y - b.at.y) < (a.height + b.height) / 2;
  expect(boxes.filter((a) => boxes.some((b) => a !== b && overlap(a, b)))).toEqual([]);
  for (const {
    label: { at, width },
    middle,
  } of placed) {
    // Half as far as one stack of them would reach.
    expect(Math.hypot(middle.x - at.x, middle.y - at.y)).toBeLessThan((crowd.length * 23) / 2);
    expect(Math.min(middle.x - width / 2, middle.y - 10)).toBeGreaterThanOrEqual(0);
  }
});

test('a label with no room is left out rather than half covered', () => {
  expect(layOutLabels([label(50, 28), label(50, 28)], { width: 100, height: 30 })).toHaveLength(1);
});
