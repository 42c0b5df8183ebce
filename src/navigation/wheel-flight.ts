import { length, scale, type Vec3 } from '../geometry/vec3';
import { screenDistance, type ScreenPoint } from '../geometry/view';
import type { Hit, Probe } from '../picking/detectors';
import type { FlightPath, Waypoint } from '../picking/flight-path';
import type { Navigator } from './navigator';
import { lookingFrom, withPivot, type Pose } from './pose';

export interface WheelStep {
  /** In CSS pixels. */
  readonly at: ScreenPoint;
  /** In pixels; negative flies forward. */
  readonly delta: number;
  readonly time: number;
}

/** One run of the wheel in one place. It picks once, and flies to that point however the picture changes. */
interface Gesture {
  readonly at: ScreenPoint;
  readonly probe: Probe;
  readonly hit: Promise<Hit | null>;
  lastTime: number;
  /** Set by its first step. Null over empty space. */
  waypoint?: Waypoint | null;
}

const GESTURE_GAP_MS = 280;
const GESTURE_SLOP = 4;
/** A notch of 120 pixels covers 23% of the way. Being exponential, many small steps equal one large one. */
const RATE = 0.0022;
/** With centring on, an offset under this share of the range is left as it is. */
const CENTRING_DEAD_ZONE = 0.05;

/** Scroll-to-fly. */
export class WheelFlight {
  #gesture: Gesture | null = null;

  constructor(
    private readonly navigator: Navigator,
    private readonly path: FlightPath,
    private readonly centres: () => boolean,
  ) {}

  /** Notes a step as it happens, picking if it begins a gesture. Steps must then be taken in order. */
  begin(step: WheelStep, probe: Probe, detect: (probe: Probe) => Promise<Hit | null>): () => Promise<void> {
    const last = this.#gesture;
    const continues =
      last && step.time - last.lastTime < GESTURE_GAP_MS && screenDistance(last.at, step.at) <= GESTURE_SLOP;
    const gesture: Gesture = continues ? last : { at: step.at, probe, hit: detect(probe), lastTime: 0 };
    gesture.lastTime = step.time;
    this.#gesture = gesture;
    return async () => {
      const hit = await gesture.hit;
      if (hit?.onEvent) hit.onEvent({ type: 'wheel', probe, point: hit.point, delta: step.delta });
      else this.#fly(gesture, hit, step.delta);
    };
  }

  /** Call when something else has moved the view, so that the next step picks again. */
  interrupt(): void {
    this.#gesture = null;
  }

  #fly(gesture: Gesture, hit: Hit | null, delta: number): void {
    const { navigator } = this;
    const isFirst = gesture.waypoint === undefined;
    if (isFirst)
      gesture.waypoint =
        hit && navigator.movePivot(hit.point) ? this.path.waypointAt(hit.point, hit.part) : null;
    const { waypoint, probe } = gesture;
    const { goal } = navigator;
    const factor = navigator.limitZoom(goal, Math.exp(delta * RATE));

    let next: Pose;
    if (!waypoint) {
      const least = this.path.waypointAt(goal.pivot).stop / goal.offset[2];
      next = navigator.zoomed(goal, probe.screen!.at, Math.max(factor, Math.min(least, 1)));
    } else if (isFirst && delta < 0 && hit?.part !== undefined && this.#isAtStop(goal, waypoint)) {
      const beyond = this.path.through(probe.ray!, waypoint, hit.part);
      gesture.waypoint = beyond.next;
      next = posedAt(goal, beyond.landing, beyond.next.point);
      navigator.movePivot(beyond.next.point);
    } else next = this.#toward(goal, waypoint, factor);

    navigator.fly(next);
  }

  /** An orthographic view has no inside to fly into. */
  #isAtStop({ offset }: Pose, { stop }: Waypoint): boolean {
    return !this.navigator.orthographic && length(offset) <= stop * 1.05;
  }

  #toward(pose: Pose, { stop }: Waypoint, factor: number): Pose {
    const [x, y, range] = pose.offset;
    const offset: Vec3 =
      this.centres() && Math.hypot(x, y) >= CENTRING_DEAD_ZONE * range ? [0, 0, range] : pose.offset;
    const closest = this.navigator.orthographic ? stop / 20 : stop;
    return { ...pose, offset: scale(offset, Math.max(factor, Math.min(closest / length(offset), 1))) };
  }
}

function posedAt(pose: Pose, eye: Vec3, pivot: Vec3): Pose {
  return (
    withPivot({ ...pose, pivot: eye, offset: [0, 0, 0] }, pivot, false) ?? lookingFrom(eye, pivot, [pose.up])
  );
}
