import { cornersOf, rectAround } from '../../../geometry/flat/rect';
import { addScaled, type Vec3 } from '../../../geometry/vec3';
import { RECORD } from '../../../model/drawing/drawing';
import type { DxfRecord } from '../groups/fields';
import type { Pen } from './pen';

/** The edge of an IMAGE or a WIPEOUT. Its clip is in pixels, from the middle of the top left one and downward. */
function edgeOf(image: DxfRecord): Vec3[] {
  const [width, height] = [image.number(13, 1), image.number(23, 1)];
  const isClipped = image.type === 'WIPEOUT' || image.number(280) === 1;
  const clip = isClipped ? image.points(14).map(([x, y]) => [x + 0.5, height - y - 0.5] as const) : [];
  const pixels =
    clip.length > 2 ? clip : cornersOf(clip.length === 2 ? rectAround(clip) : [0, 0, width, height]);
  const [corner, across, up] = [image.point(10), image.point(11), image.point(12)];
  return pixels.map(([x, y]) => addScaled(addScaled(corner, across, x), up, y));
}

export function drawWipeout(wipeout: DxfRecord, pen: Pen): void {
  const edge = edgeOf(wipeout);
  pen.wire(edge, true);
  pen.add(RECORD.mask);
  if (!pen.file.all('WIPEOUTVARIABLES').some((settings) => settings.number(70) !== 0)) return;
  pen.wire(edge, true);
  pen.add(RECORD.outline);
}

/** The picture is in another file, so only its frame is drawn. */
export function drawImageFrame(image: DxfRecord, pen: Pen): void {
  pen.wire(edgeOf(image), true);
  pen.add(RECORD.outline);
  pen.omit();
  const source = pen.file.withHandle(image.name(340));
  pen.describe(() => [
    source !== undefined && ['File', source.text(1)],
    ['Pixels', [image.number(13), image.number(23)], 'number'],
  ]);
}

/** The place of an object that another program draws. */
export function drawEmbeddedFrame(frame: DxfRecord, pen: Pen): void {
  const [[left, top, z], [right, bottom]] = [frame.point(10), frame.point(11)];
  if (frame.has(11))
    pen.wire(
      cornersOf([left, bottom, right, top]).map(([x, y]) => [x, y, z]),
      true,
    );
  pen.add(RECORD.outline);
  pen.omit();
}
