import type { Shot } from './shot';

/** Has the camera for a while, such as a tour or a flight, and moves it by `MovingCamera.carry`. */
export interface Pilot {
  /** Whether it is on a short way somewhere. One that is playing or waiting is not. */
  readonly isGliding: boolean;
  /** Where it will leave the camera, if it knows. */
  readonly goal?: Shot;
  /** At the start of each frame, with the time in milliseconds. Returns whether it needs another frame. */
  advance(now: number): boolean;
  /** It no longer has the camera: it has let go, or something else has moved the view. */
  dismissed(): void;
  /** Without these two, the wheel or a drag moves the camera as usual and dismisses it. In CSS pixels. */
  wheel?(delta: number): void;
  drag?(dx: number, dy: number): void;
}
