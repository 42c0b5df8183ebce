import { diagonal, isEmpty, type Box } from '../geometry/box';
import { distance, dot, ORIGIN, subtract, type Vec3 } from '../geometry/vec3';
import {
  fromBasis,
  pixelSizeAt,
  type Basis,
  type ScreenPoint,
  type View,
  type Viewport,
} from '../geometry/view';
import { Departures, type Move } from './departures';
import { during, type Glide } from './glide';
import { OrbitCamera } from './orbit-camera';
import type { Pilot } from './pilot';
import { PivotMarker } from './pivot-marker';
import { viewFrom } from './projection';
import {
  eyeOf,
  framing,
  modelAxes,
  panned,
  seenFrom,
  STANDARD_VIEWS,
  uprightFor,
  withPivot,
  zoomedAbout,
  type Lens,
  type Pose,
} from './pose';
import type { Shot } from './shot';

export interface NavigatorHost {
  readonly viewport: () => Viewport;
  /** Of all that may be drawn. */
  readonly bounds: () => Box;
  readonly upAxis: () => 'y' | 'z';
  readonly prefersReducedMotion: () => boolean;
  readonly requestFrame: () => void;
  /** The picture has changed. */
  readonly onMove: () => void;
  /** The user or the host has moved the view, as against the glide that follows a click. */
  readonly onNavigate: (by: 'wheel' | 'other') => void;
}

const GLIDE_MS = 320;
const WHEEL_STEP_MS = 160;
const RADIANS_PER_PIXEL = 0.007;
/** The range stays within these multiples of the model's diagonal, so the model cannot be lost. */
const RANGE_LIMITS = [1e-7, 200];

/** Moves the camera: at once for a drag, and by a glide otherwise, or as a pilot says. */
export class Navigator {
  readonly marker: PivotMarker;
  readonly departures = new Departures();
  readonly #camera = new OrbitCamera();
  /** A pilot may leave the camera with another. Framing goes back to this one. */
  #usualFov = (35 * Math.PI) / 180;
  #fov = this.#usualFov;
  #orthographic = false;
  #flatness = 0;
  #pilot: Pilot | null = null;
  #glide: Glide | null = null;
  #view: View | null = null;
  #presentedFrom: Vec3 | null = null;

  constructor(private readonly host: NavigatorHost) {
    this.marker = new PivotMarker(host.requestFrame);
    this.#camera.pose = this.#isometric({ ...this.pose, pivot: ORIGIN });
  }

  get pose(): Pose {
    return this.#camera.pose;
  }

  /** Where the camera will be when any glide is over. */
  get goal(): Pose {
    return this.#glide?.to ?? this.pose;
  }

  get isGliding(): boolean {
    return this.#glide !== null || this.#pilot?.isGliding === true;
  }

  get pilot(): Pilot | null {
    return this.#pilot;
  }

  get prefersReducedMotion(): boolean {
    return this.host.prefersReducedMotion();
  }

  get shot(): Shot {
    return { pose: this.pose, fov: this.#fov, orthographic: this.#orthographic, flatness: this.#flatness };
  }

  /** The shot when any glide is over, a pilot's included. */
  get destination(): Shot {
    const fov = this.#glide?.fovs[1] ?? this.#fov;
    return this.#pilot?.goal ?? { pose: this.goal, fov, orthographic: this.#orthographic };
  }

  get fov(): number {
    return this.#fov;
  }

  get orthographic(): boolean {
    return this.#orthographic;
  }

  get #usualLens(): Lens {
    const { width, height } = this.host.viewport();
    return { fov: this.#usualFov, aspect: width / height, orthographic: this.#orthographic };
  }

  get axes(): Basis {
    return modelAxes(this.host.upAxis());
  }

  /** The same object for as long as the picture is the same. */
  view(): View {
    const viewport = this.host.viewport();
    const isCurrent = (view: View): boolean =>
      view.width === viewport.width &&
      view.height === viewport.height &&
      view.pixelRatio === viewport.pixelRatio;
    if (!this.#view || !isCurrent(this.#view)) this.#view = viewFrom(this.shot, viewport, this.host.bounds());
    return this.#view;
  }

  /** Advances any glide. Called at the start of each frame. */
  nextFrame(): { view: View; pivot: Vec3; pivotOpacity: number } {
    const now = performance.now();
    if (this.#pilot?.advance(now)) this.host.requestFrame();
    if (this.#glide) {
      const { to, fovs } = this.#glide;
      const step = during(this.#glide, now);
      if (!step) this.#glide = null;
      this.#fov = step?.fov ?? fovs[1];
      this.#place(step?.pose ?? to, step !== null);
    }
    return { view: this.view(), pivot: this.pose.pivot, pivotOpacity: this.marker.opacityAt(now) };
  }

  setLens({ fov, orthographic = this.#orthographic }: Partial<Lens>): void {
    this.#usualFov = fov ?? this.#usualFov;
    if ((fov ?? this.#fov) === this.#fov && orthographic === this.#orthographic) return;
    this.#begin('prelude');
    [this.#fov, this.#orthographic] = [fov ?? this.#fov, orthographic];
    if (this.#glide && fov) this.#glide = { ...this.#glide, fovs: [fov, fov] };
    this.refresh();
  }

  /** Gives the camera to a pilot, until it is released or anything else moves the view. */
  handTo(pilot: Pilot): void {
    this.stop();
    this.host.onNavigate('other');
    this.departures.settle();
    this.marker.hide();
    this.#pilot = pilot;
    this.host.requestFrame();
  }

  /** For the pilot, within a frame. */
  carry({ pose, fov, orthographic, flatness = 0 }: Shot): void {
    [this.#fov, this.#orthographic, this.#flatness] = [fov, orthographic, flatness];
    this.#place(pose, false);
  }

  /** For a pilot at rest that has somewhere to go again. */
  wake(): void {
    this.host.requestFrame();
  }

  /** Takes the camera back from any pilot, and leaves it where it is. */
  release(): void {
    const pilot = this.#pilot;
    this.#pilot = null;
    if (this.#flatness > 0) {
      this.#flatness = 0;
      this.refresh();
    }
    pilot?.dismissed();
  }

  /** Call when the model's bounds have changed. */
  refresh(): void {
    this.#place(this.pose);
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
    this.#fov = this.#usualFov;
    this.#drag(isEmpty(box) ? pose : framing(pose, box, this.#usualLens));
    this.marker.hide();
    this.#presentedFrom = eyeOf(this.pose);
  }

  /** For a view that has changed its shape. Does nothing once the camera has moved. */
  presentAgain(box: Box): void {
    const from = this.#presentedFrom;
    if (from && distance(from, eyeOf(this.goal)) <= diagonal(box) * 1e-9) this.present(box);
  }

  glideTo(to: Pose, fov?: number): void {
    this.#begin('jump');
    this.host.onNavigate('other');
    this.#startGlide(to, GLIDE_MS, fov);
  }

  /** One step of the wheel. */
  fly(to: Pose): void {
    this.#begin('wheel');
    this.host.onNavigate('wheel');
    this.#startGlide(to, WHEEL_STEP_MS);
    this.marker.showUntil(performance.now() + (this.#glide?.duration ?? 0));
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

  /** Moves the pivot, with no motion on screen. Returns false for a point that is not ahead. */
  movePivot(point: Vec3): boolean {
    const [pose, goal] = [this.pose, this.goal].map((each) => withPivot(each, point, this.#orthographic));
    if (!pose || !goal) return false;
    this.#camera.pose = pose;
    if (this.#glide) {
      const now = performance.now();
      this.#glide = {
        from: pose,
        to: goal,
        fovs: [this.#fov, this.#glide.fovs[1]],
        start: now,
        duration: this.#glide.start + this.#glide.duration - now,
      };
    }
    return true;
  }

  /** Glides sideways until a point is in the middle of the view, unless a pilot has the camera. */
  centre(point: Vec3): void {
    if (this.#pilot) return;
    this.#begin('prelude');
    this.#startGlide(this.#centredOn(point), GLIDE_MS);
  }

  /** Holds the camera where it is. */
  stop(): void {
    this.release();
    if (!this.#glide) return;
    // Halfway through a turn the camera may be rolled, and it must not be left so.
    this.#camera.pose = {
      ...this.pose,
      up: uprightFor(this.pose.forward, [this.#glide.to.up, this.axes.up]),
    };
    this.#glide = null;
    this.refresh();
  }

  /** Drags are in CSS pixels, right and down. */
  orbit(dx: number, dy: number): void {
    this.#beginStep();
    this.#camera.orbit(dx * RADIANS_PER_PIXEL, dy * RADIANS_PER_PIXEL, this.axes.up);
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

  zoomed(pose: Pose, { x, y }: ScreenPoint, factor: number): Pose {
    const { width, height } = this.host.viewport();
    const pixel = (2 * Math.tan(this.#fov / 2) * pose.offset[2]) / height;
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

  /** The pointers have let go. */
  endDrag(): void {
    if (this.marker.isHeld) this.departures.settle();
    this.marker.release();
  }

  dispose(): void {
    this.release();
    this.marker.hide();
    this.#camera.dispose();
  }

  #isometric(pose: Pose): Pose {
    return seenFrom(pose, fromBasis(this.axes, STANDARD_VIEWS.isometric), this.axes);
  }

  #centredOn(pivot: Vec3): Pose {
    const { goal } = this;
    const range =
      withPivot(goal, pivot, this.#orthographic)?.offset[2] ??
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

  #startGlide(to: Pose, duration: number, fov = this.destination.fov): void {
    this.#glide = this.prefersReducedMotion
      ? null
      : { from: this.pose, to, fovs: [this.#fov, fov], start: performance.now(), duration };
    if (this.#glide) return this.host.requestFrame();
    this.#fov = fov;
    this.#place(to);
  }

  #drag(pose: Pose): void {
    this.#glide = null;
    this.host.onNavigate('other');
    this.marker.showUntil(performance.now());
    this.#place(pose);
  }

  #place(pose: Pose, needsFrame = true): void {
    this.#camera.pose = pose;
    this.#view = null;
    if (needsFrame) this.host.requestFrame();
    this.host.onMove();
  }
}
