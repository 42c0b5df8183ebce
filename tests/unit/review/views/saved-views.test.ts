import { SavedViews } from '../../../../src/review/views/saved-views';

const VIEWPOINT = {
  camera: {
    eye: [0, -0, 5],
    target: [0, 0, 0],
    up: [0, 1, 0],
    fov: 0.6,
    pivot: [0, 0, 0],
    projection: 'perspective',
  },
  visibility: { mode: 'hide', parts: [3], voids: { parts: [] } },
  section: { planes: [], box: null },
  explode: { amount: 0, level: 1 },
  xray: false,
  selection: { parts: [2] },
};

function threeViews() {
  const saved = new SavedViews();
  const ids = [1, 2, 3].map(() => saved.add(VIEWPOINT, null).id);
  return { saved, ids, names: () => saved.list.map(({ name }) => name) };
}

test('views are renamed, moved and deleted, and a new one takes no name that is in use', () => {
  const { saved, ids, names } = threeViews();
  saved.change(ids[1], { name: ' Inlet ' });
  saved.move(ids[2], 0);
  saved.remove(ids[0]);
  saved.add(VIEWPOINT, null);
  expect(names()).toEqual(['View 3', 'Inlet', 'View 4']);
});

test('the list survives JSON, and an earlier list is not changed by later edits', () => {
  const { saved, ids } = threeViews();
  const before = saved.list;
  saved.remove(ids[0]);
  saved.set(JSON.parse(JSON.stringify(before)));
  expect(saved.list).toEqual(before);
  expect(saved.list).toHaveLength(3);
});

test.each([
  [{ name: ' ' }, /not blank/],
  [{ thumbnail: '/picture.png' }, /data URL/],
  [{ viewpoint: null }, /is an object/],
  [{ viewpoint: { ...VIEWPOINT, camera: { ...VIEWPOINT.camera, eye: [0, 0, 0] } } }, /different target/],
  [{ viewpoint: { ...VIEWPOINT, camera: { ...VIEWPOINT.camera, fov: 35 } } }, /radians/],
  [{ viewpoint: { ...VIEWPOINT, selection: [2] } }, /list of part ids/],
  [{ viewpoint: { ...VIEWPOINT, explode: { amount: 2, level: 1 } } }, /from 0 to 1/],
])('bad data is refused with the reason, and the views stay (%#)', (fault, reason) => {
  const { saved } = threeViews();
  const before = saved.list;
  expect(() => saved.set([before[0], { ...before[1], ...fault }])).toThrow(reason);
  expect(saved.list).toBe(before);
});

test('an unknown id, an id used twice and a place beyond the list are refused', () => {
  const { saved, ids } = threeViews();
  expect(() => saved.remove('gone')).toThrow(/no saved view/);
  expect(() => saved.set([saved.list[0], saved.list[0]])).toThrow(/same id/);
  expect(() => saved.move(ids[0], 3)).toThrow(/from 0 to 2/);
});
