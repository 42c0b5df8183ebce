import { parseXml } from '@rgrove/parse-xml';
import { strFromU8, unzipSync } from 'fflate';
import { writeBcf } from '../../../../src/review/findings/exports/bcf';
import { writeReport } from '../../../../src/review/findings/exports/report';
import { ifcOf, openIfc } from '../../../support/ifc';
import { idOf, near } from '../../../support/models';
import { addNote, notesOf, placedNotes, pump, reviewOf } from '../../../support/reviews';

const PICTURE = 'data:image/png;base64,AAAA';

/** As `{ name, attributes, children, text }`, with elements alone for children. */
function elementOf({ name, attributes, children, text }) {
  const elements = children.filter(({ type }) => type === 'element');
  return { name, attributes: { ...attributes }, children: elements.map(elementOf), text };
}
const rootOf = (bytes) => elementOf(parseXml(strFromU8(bytes)).root);
const at = (element, ...path) =>
  path.reduce((parent, name) => parent.children.find((child) => child.name === name), element);
const namesIn = ({ children }) => children.map(({ name }) => name);
const numbersIn = ({ children }) => children.map(({ text }) => Number(text));
const guidsIn = ({ children }) => children.map(({ attributes }) => attributes.IfcGuid);

/** In millimetres, and opened after a model that has Y up, so that the world's axes are not the file's. */
async function building() {
  const text = ifcOf((ifc) => {
    for (const x of [0, 1, 2, 3])
      ifc.product('IFCWALL', `Wall ${x}`, { items: [ifc.box([200, 4000, 3000])], at: [x * 1000, 0, 0] });
    ifc.product('IFCSPACE', 'Room', {
      items: [ifc.box([900, 900, 900])],
      partOf: ifc.storey,
      rest: '$,.ELEMENT.,$,$',
    });
  }, 'mm');
  const review = reviewOf([await pump(), await openIfc(text, 'house.ifc')]);
  const part = (name) => idOf(review.scope.model, name);
  return { review, part, guid: (name) => review.scope.refer(part(name)).globalId };
}

async function bcfOf(review) {
  const files = unzipSync(await writeBcf(review.scope, placedNotes(review), async () => Uint8Array.of(7)));
  return {
    files,
    topic: (id) => ['markup.bcf', 'viewpoint.bcfv'].map((name) => rootOf(files[`${id}/${name}`])),
  };
}

test('a BCF topic has its fields in the schema’s order, and its snapshot', async () => {
  const { review, part, guid } = await building();
  const id = addNote(review, {
    part: part('Wall 1'),
    title: 'Too low',
    text: 'One\nTwo',
    status: 'in-progress',
    picture: PICTURE,
  });
  const { files, topic } = await bcfOf(review);
  const [markup, view] = topic(id);
  expect(Object.keys(files)).toEqual([
    'bcf.version',
    `${id}/markup.bcf`,
    `${id}/viewpoint.bcfv`,
    `${id}/snapshot.png`,
  ]);
  expect(id).toMatch(/^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/);
  expect(rootOf(files['bcf.version']).attributes).toEqual({ VersionId: '2.1' });
  expect(namesIn(markup)).toEqual(['Header', 'Topic', 'Viewpoints']);
  expect(at(markup, 'Header', 'File').attributes).toEqual({
    IfcProject: guid('Project'),
    isExternal: 'true',
  });
  expect(at(markup, 'Topic').attributes).toEqual({
    Guid: id,
    TopicType: 'Issue',
    TopicStatus: 'In progress',
  });
  expect(namesIn(at(markup, 'Topic'))).toEqual([
    'Title',
    'Index',
    'CreationDate',
    'CreationAuthor',
    'Description',
  ]);
  expect([at(markup, 'Topic', 'Title').text, at(markup, 'Topic', 'Description').text]).toEqual([
    'Too low',
    'One\nTwo',
  ]);
  expect(at(markup, 'Viewpoints').attributes.Guid).toBe(view.attributes.Guid);
  expect(namesIn(view)).toEqual(['Components', 'PerspectiveCamera']);
  expect(at(view, 'Components', 'Visibility')).toMatchObject({
    attributes: { DefaultVisibility: 'true' },
    children: [],
  });
  expect(Number(at(view, 'PerspectiveCamera', 'FieldOfView').text)).toBeCloseTo((0.9 * 180) / Math.PI, 9);
});

test('a BCF viewpoint is in metres along the IFC file’s own axes, and names parts by GlobalId', async () => {
  const { review, part, guid } = await building();
  const axes = [
    [1, 0, 0],
    [0, 1, 0],
    [0, 0, 1],
  ];
  const cut = addNote(review, {
    part: part('Wall 1'),
    view: {
      camera: {
        eye: [1, 2, 9],
        target: [1, 2, 3],
        up: [0, 1, 0],
        pivot: [0, 0, 0],
        fov: Math.PI / 2,
        projection: 'orthographic',
      },
      visibility: { mode: 'isolate', parts: [part('Wall 1')], voids: { parts: [] } },
      section: {
        planes: [true, false].map((isOn) => ({ point: [0, 1.5, 0], normal: [0, 1, 0], isOn })),
        box: { centre: [5, 0, 0], axes, size: [2, 4, 6], isOn: true },
      },
      selection: { parts: [part('Wall 2'), part('Cover')] },
    },
  });
  const roomy = addNote(review, {
    view: { visibility: { mode: 'hide', parts: [part('Wall 3')], voids: { parts: [part('Room')] } } },
  });
  const { topic } = await bcfOf(review);

  const [, view] = topic(cut);
  expect(namesIn(view)).toEqual(['Components', 'OrthogonalCamera', 'ClippingPlanes']);
  expect(namesIn(at(view, 'Components'))).toEqual(['ViewSetupHints', 'Selection', 'Visibility']);
  expect(guidsIn(at(view, 'Components', 'Selection'))).toEqual([guid('Wall 1'), guid('Wall 2')]);
  expect(at(view, 'Components', 'Visibility').attributes.DefaultVisibility).toBe('false');
  expect(guidsIn(at(view, 'Components', 'Visibility', 'Exceptions'))).toEqual([guid('Wall 1')]);
  const [eye, direction, up, height] = at(view, 'OrthogonalCamera').children;
  expect([eye, direction, up].map(numbersIn)).toEqual([near([1, -9, 2]), near([0, 1, 0]), near([0, 0, 1])]);
  expect(Number(height.text)).toBeCloseTo(12, 9);
  const planes = at(view, 'ClippingPlanes').children.map(({ children }) => children.flatMap(numbersIn));
  expect(planes).toHaveLength(7);
  expect(planes.slice(0, 3)).toEqual([
    near([0, 0, 1.5, 0, 0, 1]),
    near([6, 0, 0, 1, 0, 0]),
    near([4, 0, 0, -1, 0, 0]),
  ]);

  const components = at(topic(roomy)[1], 'Components');
  expect(at(components, 'ViewSetupHints').attributes).toMatchObject({
    SpacesVisible: 'true',
    OpeningsVisible: 'false',
  });
  expect(guidsIn(at(components, 'Visibility', 'Exceptions'))).toEqual([guid('Wall 3')]);
});

test('BCF is refused for a model that is not IFC', async () => {
  const review = reviewOf(await pump());
  addNote(review);
  await expect(bcfOf(review)).rejects.toMatchObject({
    code: 'unsupported',
    message: expect.stringContaining('IFC'),
  });
});

test('the report holds its pictures and figures, and never shows an unknown mass as a number', async () => {
  const review = reviewOf(await pump());
  addNote(review, { part: idOf(review.scope.model, 'Cover'), picture: PICTURE });
  const report = writeReport({
    ...{ files: ['pump.glb'], date: new Date(), author: '', unit: 'mm', modelSize: 1, cover: PICTURE },
    notes: notesOf(review),
    views: [{ name: 'Front', picture: PICTURE, problem: null }],
    measurements: [
      {
        id: 7,
        name: 'Distance',
        text: '12.5 mm',
        details: [],
        remark: null,
        subject: 'Cover',
        problem: null,
      },
    ],
    mass: {
      parts: 6,
      volume: 2e-9,
      mass: null,
      centreOfGravity: null,
      inertia: null,
      withoutVolume: 0,
      withoutMass: 6,
      note: '',
    },
    densities: [{ of: 'material', name: 'Steel', density: 7850 }],
  });
  expect([...report.matchAll(/ src="([^"]*)"/g)].map(([, url]) => url)).toEqual([PICTURE, PICTURE, PICTURE]);
  for (const text of [
    '<td>7</td><td>Distance',
    '12.5 mm',
    '<dd>2 mm³</dd>',
    '<dt>Mass</dt><dd>unknown</dd>',
    '7850 kg/m³',
  ])
    expect(report).toContain(text);
});
