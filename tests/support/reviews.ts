import { asRead } from '../../src/model/files/open-files';
import { Workspace } from '../../src/model/workspace';
import { newGuid } from '../../src/review/hash';
import { planImport } from '../../src/review/findings/import-plan';
import { NoteList } from '../../src/review/findings/notes';
import { pinAt, storePin } from '../../src/review/findings/pins';
import { readReview } from '../../src/review/findings/read-review';
import { newItem, Review } from '../../src/review/findings/review';
import { storeViewpoint } from '../../src/review/findings/viewpoints';
import { box, Gltf } from './gltf';
import { ifcOf, openIfc } from './ifc';
import { read } from './models';

/** In metres. Three bolts of one name stand in a row at x = 0, 1 and 2, on a base, beside a cover. */
export function pumpGlb({ bolts = [0, 1, 2], cover = true, top = 'Pump' } = {}) {
  const gltf = new Gltf();
  const bolt = gltf.mesh(box([0.2, 0.2, 0.2]));
  const row = bolts.map((x) => gltf.node({ name: 'Bolt', mesh: bolt, translation: [x, 1, 0] }));
  const parts = [
    gltf.node({ name: 'Fasteners', children: row }),
    gltf.node({ name: 'Base', shape: box([4, 0.5, 2]), translation: [1, 0, 0] }),
    gltf.node({ name: 'Shaft', shape: box([0.3, 0.3, 1]), translation: [2.5, 1, 0] }),
    ...(cover ? [gltf.node({ name: 'Cover', shape: box([0.5, 0.5, 0.5]), translation: [-0.75, 1, 0] })] : []),
  ];
  gltf.node({ name: top, children: parts });
  return gltf.glb();
}

export const pump = (options = {}, name = 'pump.glb') => read(pumpGlb(options), {}, name);

export const wallIfc = () =>
  ifcOf((ifc) => ifc.product('IFCWALL', 'Wall', { items: [ifc.box([4, 0.2, 3])], at: [0, -2, 0] }));
export const wall = () => openIfc(wallIfc(), 'house.ifc');

/** A review of some models, or of files with their settings. With `earlier`, it has all that that one stored. */
export function reviewOf(files, earlier = null) {
  const [workspace, review] = [new Workspace(), new Review()];
  workspace.replace([files].flat().map((file) => (file.source ? file : asRead(file))));
  for (const [key, record] of earlier?.known ?? []) review.known.set(key, record);
  review.setFiles(workspace.model, workspace.files, []);
  review.receive((earlier?.ledger.items ?? []).map((item) => [item.id, item]));
  return review;
}

export const viewpointWith = (changes = {}) => ({
  camera: {
    eye: [1, 2, 9],
    target: [1, 2, 3],
    up: [0, 1, 0],
    pivot: [1, 2, 3],
    fov: 0.9,
    projection: 'perspective',
  },
  visibility: { mode: 'hide', parts: [], voids: { parts: [] } },
  section: { planes: [], box: null },
  explode: { amount: 0, level: 1 },
  xray: false,
  selection: { parts: [] },
  ...changes,
});

export function addNote(
  review,
  { id = newGuid(), part = null, point = [0, 0, 0], view = {}, ...fields } = {},
) {
  const { scope } = review;
  const note = {
    type: 'note',
    ...newItem(id, scope.homes),
    number: review.itemsOf('note').length + 1,
    ...{ title: 'Note', text: '', status: 'open', author: '', picture: null, ...fields },
    pin: part === null ? null : storePin(scope, pinAt(scope.model, part, point)),
    viewpoint: storeViewpoint(scope, viewpointWith(view)),
  };
  review.record('adding a note', [[id, note]]);
  review.publish();
  return id;
}

export function change(review, id, fields) {
  review.record('changing', [[id, fields && { ...review.ledger.get(id), ...fields }]]);
  review.publish();
}

export const placedNotes = (review) => new NoteList(review).update();
export const notesOf = (review) => placedNotes(review).map(({ note }) => note);

export async function importInto(review, source) {
  const { items, otherFiles, summary } = planImport(review, await readReview(source), () => false);
  for (const record of otherFiles) review.remember(record);
  review.adopt('importing a review', items);
  return summary;
}
