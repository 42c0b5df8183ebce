import { TreeRows } from '../../../src/ui/tree/tree-rows';

/** A model of parts in depth-first order, given by their parents. */
function modelOf(parent) {
  const subtreeEnd = parent.map((_, id) => id + 1);
  for (let id = parent.length - 1; id >= 0; id--)
    if (parent[id] >= 0) subtreeEnd[parent[id]] = Math.max(subtreeEnd[parent[id]], subtreeEnd[id]);
  return { parts: { count: parent.length, parent, subtreeEnd } };
}

/** A file with assemblies 1 and 52, of 50 parts each. */
const LARGE = [-1, 0, ...Array(50).fill(1), 0, ...Array(50).fill(52)];

test('a small tree starts fully open, and a large one with its assemblies closed', () => {
  expect(new TreeRows(modelOf([-1, 0, 1, 0, 3])).ids).toEqual([0, 1, 2, 3, 4]);
  expect(new TreeRows(modelOf(LARGE)).ids).toEqual([0, 1, 52]);
});

test('revealing a part opens only the assemblies above it', () => {
  const rows = new TreeRows(modelOf(LARGE));
  rows.reveal(60);
  expect(rows.ids).toContain(60);
  expect(rows.ids).not.toContain(2);
});

test('a search lists matches with their assemblies, and ending it brings the tree back', () => {
  const rows = new TreeRows(modelOf(LARGE));
  rows.filter([7, 52]);
  expect(rows.ids).toEqual([0, 1, 7, 52]);
  rows.setOpen(52, true);
  expect(rows.ids).toHaveLength(54);
  rows.filter(null);
  expect(rows.ids).toEqual([0, 1, 52]);
});

test('adding a file opens it, and leaves closed what was closed', () => {
  const rows = new TreeRows(modelOf([-1, 0, 1]));
  rows.setOpen(1, false);
  rows.extend(modelOf([-1, 0, 1, -1, 3]));
  expect(rows.ids).toEqual([0, 1, 3, 4]);
});
