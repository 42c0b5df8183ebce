import { ArcRotateCamera } from '@babylonjs/core/Cameras/arcRotateCamera';
import { Matrix, Vector3 } from '@babylonjs/core/Maths/math.vector';
import { addScaled, clamp, cross, dot, normalize, scale, type Vec3 } from '../geometry/vec3';
import type { Pose } from './pose';
import { sceneWithoutGpu } from './scene-without-gpu';

/** Orbiting stops this far short of the poles, in radians, so the view never flips. */
const POLE_GAP = 1e-3;

/** An `ArcRotateCamera` whose target is the pivot. Its screen offset lets the pivot be anywhere in view. */
export class OrbitCamera {
  readonly #camera = new ArcRotateCamera('view', 0, 1, 1, Vector3.Zero(), sceneWithoutGpu(), false);

  readonly #upToY = Matrix.Identity();
  #pose: Pose | null = null;

  get pose(): Pose {
    return (this.#pose ??= this.#read());
  }

  #read(): Pose {
    const camera = this.#camera;
    const { m } = camera.getViewMatrix(true);
    return {
      pivot: camera.target.asArray(),
      offset: [camera.targetScreenOffset.x, camera.targetScreenOffset.y, camera.radius],
      forward: [-m[2], -m[6], -m[10]],
      up: camera.upVector.asArray(),
    };
  }

  set pose({ pivot, offset, forward, up }: Pose) {
    const camera = this.#camera;
    this.#pose = null;
    const upVector = new Vector3(...up);
    if (!camera.upVector.equals(upVector)) {
      camera.upVector = upVector;
      // Babylon measures the angles about Y, and then turns Y onto the up vector.
      Matrix.RotationAlignToRef(Vector3.Up(), upVector, this.#upToY).invert();
    }
    camera.setTarget(new Vector3(...pivot), false, true, true);
    camera.targetScreenOffset.set(offset[0], offset[1]);
    camera.radius = offset[2];
    const back = Vector3.TransformNormal(new Vector3(...scale(forward, -1)), this.#upToY);
    camera.alpha = Math.atan2(back.z, back.x);
    camera.beta = Math.atan2(Math.hypot(back.x, back.z), back.y);
  }

  /** Turns about the pivot, as the model would turn if dragged right and down by these angles. */
  orbit(right: number, down: number, modelUp: Vec3): void {
    this.#returnToAxis(modelUp);
    this.#pose = null;
    this.#camera.alpha += right;
    this.#camera.beta = clamp(this.#camera.beta - down, POLE_GAP, Math.PI - POLE_GAP);
  }

  /** A view from straight above has another up vector. Unless it is rolled, orbit about the model's again. */
  #returnToAxis(modelUp: Vec3): void {
    const { pose } = this;
    const right = normalize(cross(pose.forward, pose.up));
    const screenUp = cross(right, pose.forward);
    if (
      dot(pose.up, modelUp) === 1 ||
      Math.abs(dot(right, modelUp)) > POLE_GAP ||
      dot(screenUp, modelUp) < -POLE_GAP
    )
      return;
    const tilt = clamp(Math.acos(clamp(dot(pose.forward, modelUp), -1, 1)), POLE_GAP, Math.PI - POLE_GAP);
    const level = cross(modelUp, right);
    const forward = addScaled(scale(level, Math.sin(tilt)), modelUp, Math.cos(tilt));
    this.pose = { ...pose, forward, up: modelUp };
  }

  dispose(): void {
    this.#camera.dispose();
  }
}
