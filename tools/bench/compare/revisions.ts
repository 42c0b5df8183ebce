/** Pairs of generated revisions, and edits that can be made to the text of any STEP or IFC file. */

import { plate } from '../../step/plate';
import { StepWriter } from '../../step/writer';
import { GlbWriter } from '../gltf/scenes/glb-writer';
import { lathe } from '../gltf/scenes/lathe';
import { binaryStl, rippledRing } from '../mesh/generate';
import { seededRandom } from '../random';

export type BoltEdit = 'none' | 'some' | 'all moved';

const PITCH = 0.05; // metres
const BOLTS_A_ROW = 100;
/** One in this many is removed, the next is moved, and the next is longer. */
const EDITED_EVERY = 100;

// prettier-ignore
const boltMesh = (length: number) =>
  lathe({ profile: [[0, 0], [0.004, 0], [0.004, length], [0.007, length], [0.007, length + 0.005], [0, length + 0.005]], segments: 24, faceted: false });

/** Equal bolts in one flat list. An edited file has them shuffled and renumbered too. */
export function bolts(count: number, edit: BoltEdit): Uint8Array {
  const [writer, random] = [new GlbWriter(), seededRandom(1)];
  const [usual, longer] = [0.03, 0.035].map((length) => writer.addMesh('bolt', boltMesh(length), 0));
  const order = Array.from({ length: count }, (_, at) => at);
  for (let at = count - 1; at > 0 && edit !== 'none'; at--) {
    const other = Math.floor(random() * (at + 1));
    [order[at], order[other]] = [order[other], order[at]];
  }
  const nodes = order.flatMap((bolt, at) => {
    const turn = edit === 'some' ? bolt % EDITED_EVERY : -1;
    const cell = [
      bolt % BOLTS_A_ROW,
      Math.floor(bolt / BOLTS_A_ROW ** 2),
      Math.floor(bolt / BOLTS_A_ROW) % BOLTS_A_ROW,
    ];
    const shift = edit === 'all moved' ? 0.123 : turn === 1 ? 0.002 : 0;
    const translation = cell.map((index) => Math.round((index * PITCH + shift) * 1000) / 1000);
    return turn === 0
      ? []
      : writer.addNode({ name: `bolt:${at + 1}`, mesh: turn === 2 ? longer : usual, translation });
  });
  return writer.finish(nodes, [{}]);
}

/** Plates with 12 bores, no two alike. Where edited, every fourth has a bore moved by 0.5 mm. */
export function plates(count: number, isEdited: boolean): Uint8Array {
  const step = new StepWriter();
  const rack = step.product('Rack');
  for (let at = 0; at < count; at++) {
    const shift = isEdited && at % 4 === 0 ? 0.5 : 0;
    const bores = Array.from({ length: 12 }, (_, bore) => ({
      x: 8 + bore * 8,
      y: bore === 5 ? 10 + shift : 10,
      radius: 2,
    }));
    step.place(rack, step.product(`Plate ${at}`, [plate(step, [110 + at / 10, 20, 3], bores).solid]), {
      at: [0, at * 25, 0],
    });
  }
  return Buffer.from(step.text());
}

/** One large mesh. Where edited, it has a dent and its triangles are in the opposite order. */
export function ring(triangleCount: number, isEdited: boolean): Uint8Array {
  const { positions, triangles } = rippledRing(triangleCount);
  if (!isEdited) return binaryStl({ positions, triangles });
  for (let at = 0; at < positions.length; at += 3)
    positions[at + 2] -= Math.max(
      0,
      3 - Math.hypot(positions[at] - 70, positions[at + 1], positions[at + 2] - 30) / 5,
    );
  const last = triangles.length - 3;
  return binaryStl({ positions, triangles: triangles.map((_, at) => triangles[last - at + 2 * (at % 3)]) });
}

const edited = (bytes: Uint8Array, edit: (text: string) => string): Uint8Array =>
  Buffer.from(edit(Buffer.from(bytes).toString('latin1')), 'latin1');

/** Makes every tenth extrusion 5% longer. */
export function editIfc(bytes: Uint8Array): Uint8Array {
  let seen = 0;
  return edited(bytes, (text) =>
    text.replace(/(IFCEXTRUDEDAREASOLID\([^;]*,)([\d.E+-]+)(?=\);)/g, (all, start: string, depth: string) =>
      seen++ % 10 === 0 ? start + (Number(depth) * 1.05).toFixed(6) : all,
    ),
  );
}

/** Makes the whole model 1% larger, so that every part is reshaped and most have moved. */
export function editStep(bytes: Uint8Array): Uint8Array {
  const withLengths =
    /\b(CARTESIAN_POINT|VECTOR|CIRCLE|ELLIPSE|(CYLINDR|SPHER)ICAL_SURFACE|TOROIDAL_SURFACE)\s*\([^;]*;/g;
  return edited(bytes, (text) =>
    text.replace(withLengths, (entity) =>
      entity.replace(/\d+\.\d*(E[+-]?\d+)?/g, (length) => (Number(length) * 1.01).toFixed(12)),
    ),
  );
}
