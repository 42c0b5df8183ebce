import { DEGREE } from '../geometry/angles';
import type { Box } from '../geometry/box';
import type { Vec3 } from '../geometry/vec3';
import type { Basis, View, Viewport } from '../geometry/view';
import { during, type Glide } from './glide';
import { OrbitCamera } from './orbit-camera';
import type { Pilot } from './pilot';
import { PivotMarker } from './pivot-marker';
import { modelAxes, uprightFor, withPivot, type Lens, type Pose } from './pose';
import { viewFrom } from './projection';
import type { Shot } from './shot';

export interface CameraHost {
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

export const FIRST_FOV = 35 * DEGREE;

/** Where the camera is, and how it gets elsewhere: at once, by a glide, or as a pilot says. */
export class MovingCamera {
  readonly marker: PivotMarker;
  protected readonly camera = new OrbitCamera();
  #fov = FIRST_FOV;
  #orthographic = false;
  #flatness = 0;
  #glide: Glide | null = null;
  #pilot: Pilot | null = null;
  #view: View | null = null;

  constructor(protected readonly host: CameraHost) {
    this.marker = new PivotMarker(host.requestFrame);
  }

  get pose(): Pose {
    return this.camera.pose;
  }

  get fov(): number {
    return this.#fov;
  }

  get orthographic(): boolean {
    return this.#orthographic;
  }

  get shot(): Shot {
    return { pose: this.pose, fov: this.#fov, orthographic: this.#orthographic, flatness: this.#flatness };
  }

  /** Where the camera will be when any glide is over. */
  get goal(): Pose {
    return this.#glide?.to ?? this.pose;
  }

  /** The shot when any glide is over, a pilot's included. */
  get destination(): Shot {
    const fov = this.#glide?.fovs[1] ?? this.#fov;
    return this.#pilot?.goal ?? { pose: this.goal, fov, orthographic: this.#orthographic };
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

  /** Advances any glide or pilot. Called at the start of each frame. */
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

  /** Call when the model's bounds have changed. */
  refresh(): void {
    this.#place(this.pose);
  }

  /** Moves the pivot, with no motion on screen. Returns false for a point that is not ahead. */
  movePivot(point: Vec3): boolean {
    const [pose, goal] = [this.pose, this.goal].map((each) => withPivot(each, point, this.#orthographic));
    if (!pose || !goal) return false;
    this.camera.pose = pose;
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

  /** Holds the camera where it is. */
  stop(): void {
    this.release();
    if (!this.#glide) return;
    // Halfway through a turn the camera may be rolled, and it must not be left so.
    this.camera.pose = { ...this.pose, up: uprightFor(this.pose.forward, [this.#glide.to.up, this.axes.up]) };
    this.#glide = null;
    this.refresh();
  }

  /** Gives the camera to a pilot, until it is released or anything else moves the view. */
  handTo(pilot: Pilot): void {
    this.stop();
    this.marker.hide();
    this.#pilot = pilot;
    this.wake();
  }

  /** For the pilot, within a frame. */
  carry({ pose, fov, orthographic, flatness = 0 }: Shot): void {
    [this.#fov, this.#orthographic, this.#flatness] = [fov, orthographic, flatness];
    this.host.onNavigate('other');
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

  dispose(): void {
    this.release();
    this.marker.hide();
    this.camera.dispose();
  }

  protected changeLens({ fov, orthographic = this.#orthographic }: Partial<Lens>): void {
    [this.#fov, this.#orthographic] = [fov ?? this.#fov, orthographic];
    if (this.#glide && fov) this.#glide = { ...this.#glide, fovs: [fov, fov] };
    this.refresh();
  }

  protected startGlide(to: Pose, duration: number, fov = this.destination.fov): void {
    if (this.prefersReducedMotion) return this.put(to, fov);
    this.#glide = { from: this.pose, to, fovs: [this.#fov, fov], start: performance.now(), duration };
    this.host.requestFrame();
  }

  /** At once, in place of any glide. */
  protected put(pose: Pose, fov = this.#fov): void {
    [this.#glide, this.#fov] = [null, fov];
    this.#place(pose);
  }

  #place(pose: Pose, needsFrame = true): void {
    this.camera.pose = pose;
    this.#view = null;
    if (needsFrame) this.host.requestFrame();
    this.host.onMove();
  }
}
