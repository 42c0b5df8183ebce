import { affineAt, multiply, type Affine } from '../../geometry/affine';
import { BOX_SIZE } from '../../geometry/box';
import { skinOf, type Skin } from '../../geometry/interference/skin';
import type { SkinPiece } from '../../geometry/interference/skin-mesh';
import { rigidFrameOf, rigidInverse } from '../../geometry/rigid';
import { surfaceOf } from '../../model/shape/face-surface';
import { featuresIn } from '../../model/shape/features';
import { Arrangements } from './arrangements';
import type { ClashScene, SceneMesh } from './scene';

/** What parts have in common if one is the other, turned and moved. A scaled or mirrored copy is another shape. */
export interface Shape {
  readonly id: number;
  /** The first part that was found to have it. */
  readonly part: number;
  /** Roughly its diagonal. */
  readonly size: number;
}

export interface PlacedShape {
  readonly shape: Shape;
  /** Rigid. */
  readonly frame: Affine;
}

/** A few steps of a float32. */
const STEP = 2 ** -22;
/** In metres: well under what counts as touching. */
const SHIFT_STEP = 1e-7;
/** Skins are dropped past this many triangles in all, and made again when they are needed. */
const MOST_TRIANGLES = 4_000_000;

const powerOfTwoNear = (value: number): number => 2 ** Math.round(Math.log2(value || 1));

function pieceOf(mesh: SceneMesh, placement: Affine): SkinPiece {
  const faces = mesh.faces ? featuresIn(mesh.faces) : [];
  return {
    ...mesh,
    placement,
    faces: faces.flatMap((face) => {
      const surface = surfaceOf(face, mesh);
      return surface ? [{ first: face.first, count: face.count, surface }] : [];
    }),
  };
}

/** Finds the shapes of a scene's parts, and makes their skins, each when it is first needed. */
export class Shapes {
  readonly #placed: (PlacedShape | undefined)[];
  readonly #known = new Arrangements<Shape>();
  readonly #skins = new Map<Shape, Skin[]>();
  #count = 0;
  #triangles = 0;

  constructor(private readonly scene: ClashScene) {
    this.#placed = new Array<PlacedShape | undefined>(scene.parts.id.length).fill(undefined);
  }

  of(part: number): PlacedShape {
    return (this.#placed[part] ??= this.#find(part));
  }

  /** One for each of its bodies, in its own frame. */
  skinsOf(shape: Shape): Skin[] {
    const known = this.#skins.get(shape);
    if (known) return known;
    const { meshes, parts, rows } = this.scene;
    const back = rigidInverse(this.of(shape.part).frame);
    const bodies = new Map<number, SkinPiece[]>();
    for (let row = parts.firstRow[shape.part]; row < parts.firstRow[shape.part + 1]; row++) {
      const pieces = bodies.get(rows.body[row]) ?? [];
      pieces.push(pieceOf(meshes[rows.mesh[row]], this.#within(back, row)));
      bodies.set(rows.body[row], pieces);
    }
    const skins = Array.from(bodies.values(), skinOf);
    if (this.#triangles > MOST_TRIANGLES && this.#skins.size > 16) {
      this.#skins.clear();
      this.#triangles = 0;
    }
    for (const { triangles } of skins) this.#triangles += triangles.length / 3;
    this.#skins.set(shape, skins);
    return skins;
  }

  #within(back: Affine, row: number): Affine {
    return multiply(back, affineAt(this.scene.rows.placement, row));
  }

  /** A shape of several meshes is that of all but its last, and then that one. */
  #find(part: number): PlacedShape {
    const { parts, rows } = this.scene;
    const frame = rigidFrameOf(affineAt(rows.placement, parts.firstRow[part]));
    const back = rigidInverse(frame);
    let shape: Shape | null = null;
    for (let row = parts.firstRow[part]; row < parts.firstRow[part + 1]; row++) {
      const placement = this.#within(back, row);
      const before: Shape | null = shape;
      const { bounds } = rows;
      const at = row * BOX_SIZE;
      const size = Math.max(
        before?.size ?? 0,
        bounds[at + 3] - bounds[at] + bounds[at + 4] - bounds[at + 1] + bounds[at + 5] - bounds[at + 2],
      );
      const factor = Math.abs(placement[0]) + Math.abs(placement[4]) + Math.abs(placement[8]);
      const isLast = row === parts.firstRow[part + 1] - 1;
      shape = this.#known.get(
        before?.id ?? -1,
        rows.mesh[row] * 2 + Number(isLast),
        placement,
        STEP * powerOfTwoNear(factor),
        SHIFT_STEP,
        () => ({ id: this.#count++, part, size }),
      );
    }
    return { shape: shape!, frame };
  }
}
