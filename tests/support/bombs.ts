// Small files that ask for far more than they hold.
import { gzipSync } from 'node:zlib';
import { zipSync } from 'fflate';
import { block, dxf, line, polyline, record } from './dxf';
import { box, Gltf } from './gltf';
import { ifcOf } from './ifc';
import { binaryStl, cube, meshXml, modelXml, threeMf } from './meshes';
import { boredPlate, plate, stepOf } from './step';

const times = (count, make) => Array.from({ length: count }, (_, at) => make(at));
/** Applies `wrap` to its own result so many times. */
const nested = (levels, core, wrap) => times(levels, (at) => at).reduce(wrap, core);

const BOMB_BYTES = 2 ** 26;
let gzipped;
export const gzipBomb = () => (gzipped ??= gzipSync(Buffer.alloc(BOMB_BYTES, ' ')));

/** The gzip bomb's stream is stored in an archive, whose directory is then told that it is deflated. */
export function zipBomb(name, statedSize = BOMB_BYTES) {
  const bytes = Buffer.from(zipSync({ [name]: gzipBomb().subarray(10, -8) }, { level: 0 }));
  const entry = bytes.lastIndexOf('PK\x01\x02');
  bytes.writeUInt16LE(8, entry + 10);
  bytes.writeUInt32LE(statedSize, entry + 24);
  return bytes;
}

function gltfOf(change) {
  const gltf = new Gltf();
  gltf.node({ shape: box() });
  return change(gltf, gltf.json) ?? gltf.glb();
}

export const gltfZeros = () =>
  gltfOf((_, json) => void (json.accessors[0] = { type: 'VEC3', componentType: 5126, count: 9e7 }));

export const gltfMeshopt = () =>
  gltfOf((_, { bufferViews: [view] }) => {
    view.extensions = {
      EXT_meshopt_compression: { ...view, byteStride: 12, count: 9e7, mode: 'ATTRIBUTES' },
    };
  });

export const gltfNodes = () =>
  gltfOf((_, json) => {
    json.nodes = [...times(30, (at) => ({ children: [at + 1, at + 1] })), { mesh: 0 }];
  });

export const gltfInstances = () =>
  gltfOf((gltf) => {
    const attributes = { TRANSLATION: gltf.accessor(new Float32Array(6000), 'VEC3') };
    times(2000, () => gltf.node({ mesh: 0, extensions: { EXT_mesh_gpu_instancing: { attributes } } }));
  });

export const gltfPrimitives = () =>
  gltfOf((gltf, { meshes: [mesh] }) => {
    const indices = gltf.accessor(new Uint8Array(300_000), 'SCALAR');
    mesh.primitives = times(3000, () => ({ ...mesh.primitives[0], indices }));
  });

export const deepJson = () =>
  gltfOf((gltf) =>
    gltf.text().replace('"mesh"', `"extras":${'{"a":1,"b":'.repeat(5e4)}1${'}'.repeat(5e4)},"mesh"`),
  );

export const stepAssemblies = (levels, copies) =>
  stepOf((step) =>
    nested(levels, step.product('Plate', [plate(step, [1, 1, 1]).solid]), (inner) => {
      const outer = step.product('Assembly');
      times(copies, () => step.place(outer, inner));
      return outer;
    }),
  );

export const stepMaps = (levels) =>
  stepOf((step) => {
    const { add } = step;
    const axes = step.frame();
    const items = nested(levels, [plate(step, [1, 1, 1]).solid], (inner) => {
      const map = add`REPRESENTATION_MAP(${axes},${add`SHAPE_REPRESENTATION('',${inner},${step.context()})`})`;
      return times(2, () => add`MAPPED_ITEM('',${map},${axes})`);
    });
    step.product('Top', items);
  });

export const stepUnits = () =>
  stepOf((step) => {
    const { add } = step;
    const unit = nested(
      7,
      add`SI_UNIT(*,$,.METRE.)`,
      (inner) => add`DERIVED_UNIT(${Array(100).fill(add`DERIVED_UNIT_ELEMENT(${inner},1.)`)})`,
    );
    step.product('Plate', [plate(step, [1, 1, 1]).solid], 'inch');
    const at = step.records.findIndex((each) => each.includes('25.4'));
    step.records[at] = step.records[at].replace(/#\d+\)/, `${unit})`);
  });

export const stepDegree = () =>
  boredPlate().replace(
    /CIRCLE\(.*\)/,
    "B_SPLINE_CURVE_WITH_KNOTS('',1000000000,(#1,#3),$,.F.,.F.,(2,2),(0.,1.),$)",
  );

export const deepLists = () => boredPlate().replace('(0.,0.,0.)', `${'('.repeat(1e6)}${')'.repeat(1e6)}`);

export const ifcMaps = (levels, corners) =>
  ifcOf((ifc) => {
    const outline = ifc.polyline(times(corners, (at) => [at, at * at]));
    const solid = ifc.extrusion(ifc.add`IFCARBITRARYCLOSEDPROFILEDEF(.AREA.,$,${outline})`, 1);
    const items = nested(levels, [solid], (inner) => {
      const map = ifc.map(inner);
      return [ifc.mapped(map), ifc.mapped(map, [1, 0, 0])];
    });
    ifc.product('IFCWALL', 'Wall', { items });
  });

export const ifcCurves = () =>
  ifcOf((ifc) => {
    const { add } = ifc;
    const outline = nested(
      3,
      add`IFCCIRCLE(${ifc.axes()},1.)`,
      (inner) =>
        add`IFCCOMPOSITECURVE(${Array(1000).fill(add`IFCCOMPOSITECURVESEGMENT(.CONTINUOUS.,.T.,${inner})`)},.F.)`,
    );
    ifc.product('IFCWALL', 'Wall', {
      items: [ifc.extrusion(add`IFCARBITRARYCLOSEDPROFILEDEF(.AREA.,$,${outline})`, 1)],
    });
  });

export function threeMfComponents() {
  const holders = times(
    30,
    (at) =>
      `<object id="${at + 1}"><components>${`<component objectid="${at + 2}"/>`.repeat(2)}</components></object>`,
  );
  return threeMf(modelXml(`${holders.join('')}<object id="31">${meshXml(cube())}</object>`));
}

export const deepXml = () => threeMf(modelXml('<a>'.repeat(1e4) + '</a>'.repeat(1e4)));

const SEGMENT = block('B0', [line([0, 0], [1, 1])]);

export const dxfBlocks = (type, levels, copies) =>
  dxf({
    blocks: [
      SEGMENT,
      ...times(levels, (at) =>
        block(
          `B${at + 1}`,
          times(2, () => record('INSERT', { 2: `B${at}` })),
        ),
      ),
    ],
    entities: times(copies, () => record(type, { 2: `B${levels}` })),
  });

export const dxfArray = () =>
  dxf({ blocks: [SEGMENT], entities: [record('INSERT', { 2: 'B0', 44: 1, 45: 1, 70: 32767, 71: 32767 })] });

/** Each would be trillions of dashes. */
// prettier-ignore
export const dxfPatterns = () =>
  dxf({
    tables: [record('LTYPE', { 2: 'FINE', 49: [1e-6, -1e-6] })],
    entities: [
      polyline([[0, 0], [1e7, 0]], { 6: 'FINE', 43: 1 }),
      record('HATCH', { 91: 1 }, { 92: 3 }, { 10: [[0, 0], [1e7, 0], [0, 1e7]] }, { 78: 1 }, { 53: 0 }, { 46: 1e-6, 49: [1e-6, -1e-6] }),
    ],
  });

export const stlCount = () => binaryStl([], { count: 4e9 }).fill(0, 0, 80);

export const plyCount = () =>
  'ply\nformat binary_little_endian 1.0\nelement vertex 4000000000\nproperty float x\nend_header\n';

export const longNumber = () => `v 0 0 ${'1'.repeat(1e6)}x\n`;
