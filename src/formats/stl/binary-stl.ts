import { damaged } from '../import-error';
import { checkLimit } from '../limits';
import { packColor, PLAIN_COLOR } from '../mesh/colors';
import type { MeshModel } from '../mesh/mesh-model';
import { float32Precision, nearOrigin } from '../near-origin';
import { shareCorners } from './shared-corners';

// 80 bytes of text and a count; then for each triangle a normal, three corners and two spare bytes.
const TEXT_SIZE = 80;
export const HEADER_SIZE = 84;
const RECORD_SIZE = 50;
const CORNERS_AT = 12;
const SPARE_AT = 48;

const latin1 = new TextDecoder('latin1');

function viewFrom(bytes: Uint8Array, start: number): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset + start, bytes.length - start);
}

function statedCount(bytes: Uint8Array): number {
  return viewFrom(bytes, TEXT_SIZE).getUint32(0, true);
}

/** No text has this by chance: four letters make a count that would take gigabytes. */
export function hasBinaryLength(bytes: Uint8Array): boolean {
  return bytes.length >= HEADER_SIZE && bytes.length === HEADER_SIZE + statedCount(bytes) * RECORD_SIZE;
}

/** Adds the file's one part, and returns the text of its header. */
export function readBinaryStl(bytes: Uint8Array, model: MeshModel): string {
  const count = triangleCount(bytes, model);
  checkLimit('stored vertices', count / 2);
  const header = latin1.decode(bytes.subarray(0, TEXT_SIZE));
  if (count > 0) {
    const { positions, triangles } = shareCorners(
      viewFrom(bytes, HEADER_SIZE + CORNERS_AT),
      count,
      RECORD_SIZE,
    );
    const cornerColors = colorsOf(bytes, count, header.indexOf('COLOR='));
    const vertices = nearOrigin(positions);
    const precision = float32Precision(vertices.shift);
    model.addPart(model.defaultName, { ...vertices, precision, triangles, isWelded: true, cornerColors });
  }
  return /^[ -~]*/
    .exec(header)![0]
    .replace(/COLOR=.*/, '')
    .trim();
}

function triangleCount(bytes: Uint8Array, model: MeshModel): number {
  if (bytes.length < HEADER_SIZE) throw damaged('it is cut short within its header');
  const stated = statedCount(bytes);
  const room = (bytes.length - HEADER_SIZE) / RECORD_SIZE;
  const [statedText, roomText] = [stated, Math.floor(room)].map((count) => count.toLocaleString('en'));
  if (stated > room) throw damaged(`it is cut short after ${roomText} of its ${statedText} triangles`);
  // A program that writes as it goes may never come back to fill in the count.
  if (stated === 0 && Number.isInteger(room)) return room;
  const rest = bytes.subarray(HEADER_SIZE + stated * RECORD_SIZE);
  if (rest.length >= RECORD_SIZE && rest.some((byte) => byte !== rest[0]))
    model.warn(
      `It states ${statedText} triangles but has room for ${roomText}. What follows them is left out.`,
    );
  return stated;
}

/**
 * The spare bytes hold five bits a channel, in one of two ways. Magics puts "COLOR=" and the part's colour in the
 * header, has red lowest, and clears the top bit where a triangle has its own. VisCAM has blue lowest, and sets it.
 */
function colorsOf(bytes: Uint8Array, count: number, markAt: number): Uint32Array | undefined {
  const isMagics = markAt >= 0;
  const [red, green, blue] = bytes.subarray(markAt + 'COLOR='.length);
  const usual = isMagics ? packColor(red, green, blue, 255) : PLAIN_COLOR;
  const view = viewFrom(bytes, HEADER_SIZE + SPARE_AT);
  const spareOf = (triangle: number): number => view.getUint16(triangle * RECORD_SIZE, true);
  let firstUsed = 0;
  while (firstUsed < count && spareOf(firstUsed) === 0) firstUsed++;
  // Many programs copy Magics' header and leave the spare bytes zero, which does not mean black.
  if (firstUsed === count) return isMagics ? new Uint32Array(count * 3).fill(usual) : undefined;

  const colors = new Uint32Array(count * 3);
  for (let triangle = 0; triangle < count; triangle++) {
    const bits = spareOf(triangle);
    const low = bits & 31;
    const high = (bits >>> 10) & 31;
    const hasOwn = bits < 0x8000 === isMagics;
    const color = hasOwn
      ? packColor(isMagics ? low : high, (bits >>> 5) & 31, isMagics ? high : low, 31)
      : usual;
    colors[triangle * 3] = colors[triangle * 3 + 1] = colors[triangle * 3 + 2] = color;
  }
  return colors;
}
