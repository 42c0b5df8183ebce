import type { Vec2 } from '../geometry/flat/affine2';
import { isEmptyRect, type Rect } from '../geometry/flat/rect';
import type { ScreenPoint } from '../geometry/view';
import type { Layout } from '../model/drawing/drawing';
import type { OpenDrawings } from '../model/drawing/open-drawings';
import { Signal } from '../model/signal';
import { fitCamera, panned, pointUnder, zoomed, type SheetCamera, type Size } from './camera';

/** Something that is framed fills this much of the view, so that its surroundings show. */
const FRAMED_FILL = 0.6;

/** Moves the view of the sheet. Each layout keeps its own, and is fitted to the window until someone moves it. */
export class SheetNavigator {
  readonly moved = new Signal();
  readonly #cameras = new WeakMap<Layout, SheetCamera>();

  constructor(
    private readonly drawings: OpenDrawings,
    readonly size: () => Size,
  ) {}

  get camera(): SheetCamera {
    const { view, bounds } = this.drawings;
    return (view && this.#cameras.get(view.layout)) ?? fitCamera(bounds, this.size());
  }

  set camera(camera: SheetCamera) {
    if (this.drawings.view) this.#cameras.set(this.drawings.view.layout, camera);
    this.moved.emit();
  }

  pointUnder(at: ScreenPoint): Vec2 {
    return pointUnder(this.camera, this.size(), at);
  }

  pan(dx: number, dy: number): void {
    this.camera = panned(this.camera, dx, dy);
  }

  /** By default about the middle. */
  zoom(factor: number, at?: ScreenPoint): void {
    const size = this.size();
    this.camera = zoomed(
      this.camera,
      size,
      at ?? { x: size.width / 2, y: size.height / 2 },
      factor,
      this.drawings.bounds,
    );
  }

  fit(): void {
    if (this.drawings.view) this.#cameras.delete(this.drawings.view.layout);
    this.moved.emit();
  }

  /** Centres a rectangle, at no more than `largestScale`. A single point is centred at the present scale. */
  frame(rect: Rect, largestScale = Infinity): void {
    if (isEmptyRect(rect)) return this.fit();
    const fitted = fitCamera(rect, this.size(), FRAMED_FILL);
    const isPoint = rect[0] === rect[2] && rect[1] === rect[3];
    const whole = fitCamera(this.drawings.bounds, this.size()).scale;
    this.camera = {
      ...fitted,
      scale: isPoint ? this.camera.scale : Math.max(whole, Math.min(fitted.scale, largestScale)),
    };
  }
}
