import { diagonal, isEmpty, type Box } from '../geometry/box';
import { distance, dot, ORIGIN, subtract, type Vec3 } from '../geometry/vec3';
import { fromBasis, pixelSizeAt, type ScreenPoint } from '../geometry/view';
import { Departures, type Move } from './departures';
import { FIRST_FOV, MovingCamera, type CameraHost } from './moving-camera';
import type { Pilot } from './pilot';
import {
  eyeOf,
  framing,
  panned,
  seenFrom,
  STANDARD_VIEWS,
  withPivot,
  zoomedAbout,
  type Lens,
  type Pose,
} from './pose';

const GLIDE_MS = 320;
const WHEEL_STEP_MS = 160;
const RADIANS_PER_PIXEL = 0.007;
/** The range stays within these multiples of the model's diagonal, so the model cannot be lost. */
const RANGE_LIMITS = [1e-7, 200];

/** The moves that the user and the host make: at once for a drag, and by a glide otherwise. */
export class Navigator extends MovingCamera {
  readonly departures = new Departures();
  /** A pilot may leave the camera with another. Framing goes back to this one. */
  #usualFov = FIRST_FOV;
  #presentedFrom: Vec3 | null = null;
  /** Whether the first view was fitted to a canvas that had no size, as in a closed dialog. */
  wasPresentedUnseen = false;

  constructor(host: CameraHost) {
    super(host);
    this.camera.pose = this.#isometric({ ...this.pose, pivot: ORIGIN });
  }

  setLens(lens: Partial<Lens>): void {
    const { fov = this.fov, orthographic = this.orthographic } = lens;
    this.#usualFov = lens.fov ?? this.#usualFov;
    if (fov === this.fov && orthographic === this.orthographic) return;
    this.#begin('prelude');
    this.changeLens(lens);
  }

  override handTo(pilot: Pilot): void {
    this.departures.settle();
    super.handTo(pilot);
  }

  jumpTo(pose: Pose): void {
    this.#begin('jump');
    this.#drag(pose);
    this.marker.hide();
  }

  /** The first view of a model. */
  present(box: Box): void {
    this.release();
    const pose = this.#isometric(this.pose);
    this.#drag(isEmpty(box) ? pose : framing(pose, box, this.#usualLens), this.#usualFov);
    this.marker.hide();
    this.#presentedFrom = eyeOf(this.pose);
    const { width, height } = this.host.viewport();
    this.wasPresentedUnseen = Math.min(width, height) <= 1;
  }

  /** For a view that has changed its shape. Does nothing once the camera has moved. */
  presentAgain(box: Box): void {
    const from = this.#presentedFrom;
    if (from && !this.pilot && distance(from, eyeOf(this.goal)) <= diagonal(box) * 1e-9) this.present(box);
  }

  glideTo(to: Pose, fov?: number): void {
    this.#begin('jump');
    this.host.onNavigate('other');
    this.startGlide(to, GLIDE_MS, fov);
  }

  /** One step of the wheel. */
  fly(to: Pose): void {
    this.#begin('wheel');
    this.host.onNavigate('wheel');
    this.startGlide(to, WHEEL_STEP_MS);
    this.marker.showUntil(performance.now() + (this.isGliding ? WHEEL_STEP_MS : 0));
  }

  /** Fits a box in the view, from the present direction or from a given side. */
  frame(box: Box, side?: Vec3): void {
    const turned = side ? seenFrom(this.goal, side, this.axes) : this.goal;
    this.glideTo(isEmpty(box) ? turned : framing(turned, box, this.#usualLens), this.#usualFov);
  }

  /** Turns to face a surface, from as far away as it is now. */
  lookSquareAt(point: Vec3, normal: Vec3): void {
    const side = dot(normal, this.pose.forward) > 0 ? subtract(ORIGIN, normal) : normal;
    this.glideTo(seenFrom(this.#centredOn(point), side, this.axes));
  }

  /** Glides sideways until a point is in the middle of the view, unless a pilot has the camera. */
  centre(point: Vec3): void {
    if (this.pilot) return;
    this.#begin('prelude');
    this.startGlide(this.#centredOn(point), GLIDE_MS);
  }

  /** Drags are in CSS pixels, right and down. */
  orbit(dx: number, dy: number): void {
    this.#beginStep();
    this.camera.orbit(dx * RADIANS_PER_PIXEL, dy * RADIANS_PER_PIXEL, this.axes.up);
    this.#drag(this.pose);
  }

  pan(dx: number, dy: number): void {
    this.#beginStep();
    const view = this.view();
    const pixel = pixelSizeAt(view, this.pose.offset[2]) * view.pixelRatio;
    this.#drag(panned(this.pose, dx * pixel, -dy * pixel));
  }

  /** Multiplies the range, keeping what is at a render pixel, at the pivot's depth, in its place. */
  zoom(at: ScreenPoint, factor: number): void {
    this.#beginStep();
    this.#drag(this.zoomed(this.pose, at, factor));
  }

  /** The pointers have let go. */
  endDrag(): void {
    if (this.marker.isHeld) this.departures.settle();
    this.marker.release();
  }

  zoomed(pose: Pose, { x, y }: ScreenPoint, factor: number): Pose {
    const { width, height } = this.host.viewport();
    const pixel = (2 * Math.tan(this.fov / 2) * pose.offset[2]) / height;
    return zoomedAbout(
      pose,
      [(x - width / 2) * pixel, (height / 2 - y) * pixel],
      this.limitZoom(pose, factor),
    );
  }

  limitZoom({ offset }: Pose, factor: number): number {
    const [least, most] = RANGE_LIMITS.map(
      (limit) => (limit * (diagonal(this.host.bounds()) || 1)) / offset[2],
    );
    return Math.min(Math.max(factor, Math.min(least, 1)), Math.max(most, 1));
  }

  get #usualLens(): Lens {
    const { width, height } = this.host.viewport();
    return { fov: this.#usualFov, aspect: width / height, orthographic: this.orthographic };
  }

  #isometric(pose: Pose): Pose {
    return seenFrom(pose, fromBasis(this.axes, STANDARD_VIEWS.isometric), this.axes);
  }

  #centredOn(pivot: Vec3): Pose {
    const { goal } = this;
    const range =
      withPivot(goal, pivot, this.orthographic)?.offset[2] ??
      (distance(eyeOf(goal), pivot) || goal.offset[2]);
    return { ...goal, pivot, offset: [0, 0, range] };
  }

  #begin(move: Move): void {
    this.departures.note(move, this.destination, performance.now());
    this.release();
  }

  #beginStep(): void {
    this.#begin(this.marker.isHeld ? 'drag' : 'nudge');
    this.stop();
  }

  #drag(pose: Pose, fov?: number): void {
    this.host.onNavigate('other');
    this.marker.showUntil(performance.now());
    this.put(pose, fov);
  }
}
