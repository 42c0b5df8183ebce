import {
  affineAt,
  determinant,
  inverse,
  multiply,
  transformPoint,
  uniformScale,
  type Affine,
} from '../../../geometry/affine';
import { boxOfPoints, centre, diagonal, type Box } from '../../../geometry/box';
import { buildElementBvh } from '../../../geometry/bvh/bvh';
import { facetSags, type Sags } from '../../../geometry/mesh/facet-sag';
import { frameToward, seenFrom } from '../../../geometry/rigid';
import { surfaceMoments, type SurfaceMoments } from '../../../geometry/mass/surface-moments';
import { SurfaceProbe } from '../../../geometry/proximity/surface-probe';
import { vec3At, type Vec3 } from '../../../geometry/vec3';
import { elementIndex, type Definition } from '../../../model/definition';
import { NONE, type Model } from '../../../model/model';
import { meshesUnder } from '../../../model/tree';
import { joinPieces, type Piece } from './pieces';

/** Placements that differ by less than this, in their axes or in metres, put a mesh in the same place. */
const SAME_PLACEMENT = 1e-6;

/** A part's own axes and origin in the world, without its scale or its mirroring. */
export function frameOf({ parts: { placement: m, position } }: Model, row: number): Affine {
  const at = row * 12;
  return frameToward(
    vec3At(position, row * 3),
    [m[at], m[at + 4], m[at + 8]],
    [m[at + 1], m[at + 5], m[at + 9]],
  );
}

/** A part's whole surface within its frame, which its instances share. What is costly is found when first asked for. */
export class Form {
  readonly positions: Float32Array;
  /** Lines and points are among them, as collapsed triangles. */
  readonly triangles: Uint32Array;
  /** From `positions` to the frame. It may mirror, and scales evenly by `scale`. */
  readonly toFrame: Affine;
  readonly scale: number;
  /** Of `positions`. */
  readonly box: Box;
  /** Its diagonal, in metres. */
  readonly size: number;
  /** Set if `positions` are that definition's own, so that its index can be used. */
  readonly #whole: Definition | undefined;
  #fromFrame: Affine | undefined;
  #probe: SurfaceProbe | undefined;
  #sags: Sags | undefined;
  #moments: SurfaceMoments | undefined;

  constructor(
    readonly pieces: readonly Piece[],
    readonly area: number,
  ) {
    const [{ definition, placement }] = pieces;
    const { lines, points } = definition.mesh;
    const scale = pieces.length === 1 && lines.length + points.length === 0 && uniformScale(placement);
    const surface = scale
      ? { ...definition.mesh, toFrame: placement, box: definition.box }
      : joinPieces(pieces);
    this.#whole = scale ? definition : undefined;
    this.positions = surface.positions;
    this.triangles = surface.triangles;
    this.toFrame = surface.toFrame;
    this.scale = scale || 1;
    this.box = surface.box;
    this.size = diagonal(surface.box) * this.scale;
  }

  get fromFrame(): Affine {
    return (this.#fromFrame ??= inverse(this.toFrame));
  }

  get probe(): SurfaceProbe {
    if (this.#probe) return this.#probe;
    const { positions, triangles } = this;
    const bvh = this.#whole
      ? elementIndex(this.#whole, 'triangles')
      : buildElementBvh(positions, triangles, 3);
    return (this.#probe = new SurfaceProbe({ positions, triangles, bvh }));
  }

  /** In the units of `positions`. */
  get sags(): Sags {
    return (this.#sags ??= facetSags(this.positions, this.triangles, diagonal(this.box)));
  }

  /** Of `positions`. */
  get moments(): SurfaceMoments {
    return (this.#moments ??= surfaceMoments(this.positions, this.triangles));
  }

  /** In the frame, as are the next three. */
  get centroid(): Vec3 {
    return transformPoint(this.toFrame, this.moments.centroid);
  }

  get middle(): Vec3 {
    return transformPoint(this.toFrame, centre(this.box));
  }

  vertex(index: number): Vec3 {
    return transformPoint(this.toFrame, vec3At(this.positions, index * 3));
  }

  boxAfter(transform: Affine): Box {
    return boxOfPoints(this.positions, multiply(transform, this.toFrame));
  }

  /** Null unless all of it is solid, with true surfaces. */
  get exactVolume(): number | null {
    let volume = 0;
    for (const {
      definition: { solid, accuracy },
      placement,
    } of this.pieces) {
      if (accuracy !== 'exact' || 'whyNot' in solid) return null;
      volume += Math.abs(solid.signedVolume * determinant(placement));
    }
    return volume;
  }
}

/** Gives each part of a model its form. */
export class Forms {
  /** By the definition of its first piece: the form that was found last. */
  readonly #latest: (Form | undefined)[];
  readonly #others = new Map<string, Form>();

  constructor(private readonly model: Model) {
    this.#latest = new Array<undefined>(model.definitions.length);
  }

  of(row: number): Form {
    const { model } = this;
    const { definition, placement, area } = model.parts;
    const frame = frameOf(model, row);
    const likely = definition[row] === NONE ? undefined : this.#latest[definition[row]];
    if (
      likely?.pieces.length === 1 &&
      areSamePlacement(likely.pieces[0].placement, seenFrom(frame, affineAt(placement, row)))
    )
      return likely;
    const meshes = definition[row] === NONE ? meshesUnder(model, [row], { kinds: ['annotation'] }) : [row];
    const pieces = meshes.map((mesh) => ({
      definition: model.definitions[definition[mesh]],
      placement: seenFrom(frame, affineAt(placement, mesh)),
    }));
    const latest = this.#latest[definition[meshes[0]]];
    if (latest && areSamePieces(latest.pieces, pieces)) return latest;
    // Most definitions have one form, and need no key.
    const key =
      latest &&
      pieces
        .map(
          ({ placement }, at) => `${definition[meshes[at]]}:${Array.from(placement, roundedForKey).join()}`,
        )
        .join();
    const form = (key && this.#others.get(key)) || new Form(pieces, area[row]);
    if (key) this.#others.set(key, form);
    this.#latest[definition[meshes[0]]] = form;
    return form;
  }
}

const roundedForKey = (value: number): number => Math.round((value / SAME_PLACEMENT) * 1000);

function areSamePlacement(a: Affine, b: Affine): boolean {
  const scale = Math.max(Math.abs(a[0]), Math.abs(a[1]), Math.abs(a[2]));
  for (let at = 0; at < 12; at++)
    if (Math.abs(a[at] - b[at]) > SAME_PLACEMENT * (at % 4 < 3 ? scale : Math.min(1, scale) / 10))
      return false;
  return true;
}

function areSamePieces(some: readonly Piece[], others: readonly Piece[]): boolean {
  return (
    some.length === others.length &&
    some.every(
      ({ definition, placement }, at) =>
        definition === others[at].definition && areSamePlacement(placement, others[at].placement),
    )
  );
}
