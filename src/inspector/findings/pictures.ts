import { project, type ScreenPoint } from '../../geometry/view';
import type { LengthUnit } from '../../model/units';
import { isCovered, placeInView } from '../../review/findings/pin-sight';
import type { Pin } from '../../review/findings/pins';
import { layOutLabels, type Tag } from '../../review/measure/label-layout';
import type { Inspector } from '../inspector';

export interface DrawnPin {
  readonly pin: Pin;
  readonly text: string;
  readonly color: string;
}

type Pen = CanvasRenderingContext2D;

/** In CSS pixels. A pin is a round head whose lower left corner is square, and is its point. */
export const PIN_SIZE = 24;
const LABEL_HEIGHT = 20;
const FONT = "600 12px 'Partscope UI', system-ui, sans-serif";
const LABEL_COLORS = { light: ['#ffffff', '#1c2027'], dark: ['#23262c', '#e6e8ec'] } as const;
/** A note's picture is stored, so it is kept to some tens of kilobytes. */
const [STORED_SIDE, STORED_QUALITY] = [1280, 0.82];

function penFor(width: number, height: number): Pen {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  return canvas.getContext('2d', { willReadFrequently: true })!;
}

function drawTag(
  pen: Pen,
  text: string,
  [left, top, width, height]: number[],
  radii: number[],
  [fill, ink]: readonly string[],
): void {
  pen.beginPath();
  pen.roundRect(left, top, width, height, radii);
  [pen.fillStyle, pen.strokeStyle] = [fill, ink];
  pen.fill();
  pen.stroke();
  pen.fillStyle = ink;
  pen.fillText(text, left + width / 2, top + height / 2 + 0.5);
}

/** Each starts with its measurement's number, in reversed colours. None covers another, or what is `taken`. */
function drawLabels(
  pen: Pen,
  labels: readonly { id: number; text: string; at: ScreenPoint }[],
  [fill, ink]: readonly string[],
  taken: readonly Tag[],
): void {
  const zoom = pen.getTransform().a;
  const sized = labels.map((label) => {
    const [head, body] = [`${label.id}`, label.text].map((text) => pen.measureText(text).width + 12);
    return { ...label, head, width: head + body, height: LABEL_HEIGHT };
  });
  const placed = layOutLabels(
    sized,
    { width: pen.canvas.width / zoom, height: pen.canvas.height / zoom },
    taken,
  );
  pen.beginPath();
  for (const { label, middle } of placed.filter(({ hasLeader }) => hasLeader)) {
    pen.moveTo(label.at.x, label.at.y);
    pen.lineTo(middle.x, middle.y);
  }
  Object.assign(pen, { strokeStyle: fill, lineWidth: 2.5 }).stroke();
  Object.assign(pen, { strokeStyle: ink, lineWidth: 0.75 }).stroke();
  for (const { label, middle } of placed) {
    const { id, text, head, width, height } = label;
    const [left, top] = [middle.x - width / 2, middle.y - height / 2];
    drawTag(pen, `${id}`, [left, top, head, height], [5, 0, 0, 5], [ink, fill]);
    drawTag(pen, text, [left + head, top, width - head, height], [0, 5, 5, 0], [fill, ink]);
  }
}

function drawPin(pen: Pen, { text, color }: DrawnPin, { x, y }: ScreenPoint): void {
  const [width, round] = [Math.max(PIN_SIZE, pen.measureText(text).width + 12), PIN_SIZE / 2];
  pen.lineWidth = 2;
  drawTag(pen, text, [x, y - PIN_SIZE, width, PIN_SIZE], [round, round, round, 0], [color, '#ffffff']);
}

/** The 3D view with the measurements' labels and some pins drawn in; null if there is no GPU. */
export async function drawView(
  inspector: Inspector,
  unit: LengthUnit,
  pins: () => readonly DrawnPin[],
  longestSide = Infinity,
): Promise<HTMLCanvasElement | null> {
  const picture = await inspector.picture();
  if (!picture) return null;
  const { navigator, workspace } = inspector.internals;
  const view = navigator.view();
  const shrink = Math.min(1, longestSide / Math.max(picture.width, picture.height));
  const pen = penFor(Math.ceil(picture.width * shrink), Math.ceil(picture.height * shrink));
  pen.imageSmoothingQuality = 'high';
  pen.drawImage(picture, 0, 0, pen.canvas.width, pen.canvas.height);
  picture.close();

  // A stored picture is shown at about half its size, where its labels must still be legible.
  const zoom = longestSide === Infinity ? view.pixelRatio : Math.max(1, pen.canvas.width / 600);
  const onPicture = ({ x, y }: ScreenPoint): ScreenPoint => ({
    x: (x * shrink) / zoom,
    y: (y * shrink) / zoom,
  });
  pen.scale(zoom, zoom);
  Object.assign(pen, { font: FONT, textAlign: 'center', textBaseline: 'middle' });
  const { measure } = inspector;
  const labels = (measure.internals.display.isShown ? measure.describe(unit) : []).flatMap(
    ({ id, label, text }) => {
      const at = label && project(view, label);
      return at ? { id, text, at: onPicture(at) } : [];
    },
  );
  const heads = pins().flatMap(({ pin }) => {
    const at = placeInView(workspace, view, pin);
    if (!at) return [];
    const { x, y } = onPicture(at);
    return { at: { x: x + PIN_SIZE / 2, y: y - PIN_SIZE / 2 }, width: PIN_SIZE, height: PIN_SIZE };
  });
  drawLabels(pen, labels, LABEL_COLORS[inspector.display.get().theme], heads);
  for (const drawn of pins()) {
    const at = placeInView(workspace, view, drawn.pin);
    pen.globalAlpha = at && isCovered(workspace, view, drawn.pin, at) ? 0.5 : 1;
    if (at) drawPin(pen, drawn, onPicture(at));
  }
  return pen.canvas;
}

/** The same as a data URL that is small enough to keep. */
export async function storedPicture(
  inspector: Inspector,
  unit: LengthUnit,
  pins: () => readonly DrawnPin[],
): Promise<string | null> {
  return (
    (await drawView(inspector, unit, pins, STORED_SIDE))?.toDataURL('image/jpeg', STORED_QUALITY) ?? null
  );
}

export function pngOf(canvas: HTMLCanvasElement): Promise<Blob | null> {
  return new Promise((resolve) => canvas.toBlob(resolve));
}

/** Null if the data URL holds no picture after all. */
export async function pngBytesOf(picture: string): Promise<Uint8Array | null> {
  const image = Object.assign(new Image(), { src: picture });
  if (
    !(await image.decode().then(
      () => true,
      () => false,
    ))
  )
    return null;
  const pen = penFor(image.width, image.height);
  pen.drawImage(image, 0, 0);
  const png = await pngOf(pen.canvas);
  return png && new Uint8Array(await png.arrayBuffer());
}
