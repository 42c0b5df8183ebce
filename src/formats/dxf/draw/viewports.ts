import { DEGREE } from '../../../geometry/angles';
import { multiply2, placeAt } from '../../../geometry/flat/affine2';
import { PathWriter } from '../../../geometry/flat/path-writer';
import { cornersOf } from '../../../geometry/flat/rect';
import { AXES, normalize, type Vec3 } from '../../../geometry/vec3';
import { RECORD, type LayoutViewport } from '../../../model/drawing/drawing';
import { isRealSize } from '../../near-origin';
import type { DxfRecord } from '../groups/fields';
import { isTilted } from './details';
import { OUT_OF_RANGE, type Pen } from './pen';

/** What a viewport sees of model space. */
interface View {
  readonly target: Vec3;
  /** From the target to the eye. */
  readonly direction: Vec3;
  /** In degrees. */
  readonly twist: number;
  readonly height: number;
  /** From the target, along the twisted axes. */
  readonly centre: readonly number[];
  readonly frozenLayers: readonly string[];
}

const [CLIPPED, SWITCHED_OFF] = [0x10000, 0x20000];

/** The viewports of one paper layout. Each entity passes through `draw`, since any may be a viewport's boundary. */
export class Viewports {
  readonly #shown: { viewport: DxfRecord; view: View }[] = [];
  /** By handle, where an entity's path lies. */
  readonly #paths = new Map<string, readonly [start: number, end: number]>();
  readonly #numbers = new Set<number>();

  constructor(private readonly pen: Pen) {}

  draw(entity: DxfRecord): void {
    const { pen } = this;
    const start = pen.path.length;
    pen.draw(entity, entity.type === 'VIEWPORT' ? (viewport) => this.#drawFrame(viewport) : undefined);
    if (pen.path.length > start) this.#paths.set(entity.handle.toUpperCase(), [start, pen.path.length]);
  }

  /** Call it after the layout's last entity. */
  finish(): void {
    for (const { viewport, view } of this.#shown) {
      const window = this.#windowOf(viewport, view);
      if ([...window.modelToPaper, window.dashScale].every(isRealSize) && window.boundary.every(isRealSize))
        this.pen.builder.addViewport(window);
      else this.pen.omissions.add(`VIEWPORT ${OUT_OF_RANGE}`);
    }
  }

  #drawFrame(viewport: DxfRecord): void {
    const { pen } = this;
    const view = viewOf(viewport, pen);
    if (this.#isOntoSheet(viewport, view)) return;
    if (!(viewport.number(90) & CLIPPED && viewport.has(340))) {
      pen.useLayout();
      writeRectangle(pen.path, viewport);
      pen.add(RECORD.stroke);
    }
    const scale = viewport.number(41) / view.height;
    const isOff =
      viewport.number(90) & SWITCHED_OFF || (viewport.number(69) > 1 && viewport.number(68, 1) === 0);
    if (isOff || !(scale > 0 && scale < Infinity)) return;
    if (isTilted(view.direction)) return pen.omit('that does not look straight down');
    this.#shown.push({ viewport, view });
    pen.describe(() => [['Scale', scale, 'number'], view.twist !== 0 && ['Twist', view.twist, 'angle']]);
  }

  /** The sheet itself is seen through a viewport: number 1, or the first, which then has no number or shows itself. */
  #isOntoSheet(viewport: DxfRecord, { centre, height }: View): boolean {
    const number = viewport.number(69);
    const [isFirst, isNew] = [this.#numbers.size === 0, !this.#numbers.has(number)];
    this.#numbers.add(number);
    const showsItself =
      centre[0] === viewport.number(10) &&
      centre[1] === viewport.number(20) &&
      height === viewport.number(41);
    return (number === 1 && isNew) || (isFirst && (number < 1 || showsItself));
  }

  #windowOf(
    viewport: DxfRecord,
    { target, direction, twist, height, centre, frozenLayers }: View,
  ): LayoutViewport {
    const { file, looks, path } = this.pen;
    const scale = viewport.number(41) / height;
    const boundary = new PathWriter();
    const clip = viewport.number(90) & CLIPPED ? this.#paths.get(viewport.name(340)) : undefined;
    if (clip) boundary.append(path.data, ...clip);
    else writeRectangle(boundary, viewport);
    const modelToPaper = [
      placeAt(viewport.number(10), viewport.number(20), 0, scale),
      placeAt(-centre[0], -centre[1], twist * DEGREE, direction[2] < 0 ? -1 : 1, 1),
      placeAt(-target[0], -target[1]),
    ].reduce(multiply2);
    return {
      boundary: boundary.finish(),
      modelToPaper,
      frozenLayers: frozenLayers.flatMap((name) => looks.tables.listed(name)?.index ?? []),
      dashScale: file.variable('$PSLTSCALE').number(70, 1) === 1 ? 1 / scale : 1,
    };
  }
}

function writeRectangle(path: PathWriter, viewport: DxfRecord): void {
  const [x, y] = viewport.point(10);
  const [halfWidth, halfHeight] = [viewport.number(40) / 2, viewport.number(41) / 2];
  path.polyline(cornersOf([x - halfWidth, y - halfHeight, x + halfWidth, y + halfHeight]), true);
}

function viewOf(viewport: DxfRecord, { file }: Pen): View {
  const { texts } = viewport;
  if (viewport.has(45))
    return {
      target: viewport.point(17),
      direction: normalize(viewport.point(16, AXES[2])),
      twist: viewport.number(51),
      height: viewport.number(45),
      centre: viewport.point(12),
      frozenLayers: viewport.groups(331, 341).map((at) => file.withHandle(texts.name(at))?.name(2) ?? ''),
    };
  // R12 keeps the view in extended data, as a list in a fixed order.
  const list = viewport.extended('ACAD').after(1000, 'MVIEW');
  const [target = [0, 0, 0], direction = AXES[2]] = list.points(1010);
  const [twist = 0, height = 0, x = 0, y = 0] = list.numbers(1040);
  const frozenLayers = list.groups(1003).map((at) => texts.name(at));
  return { target, direction: normalize(direction), twist, height, centre: [x, y], frozenLayers };
}
