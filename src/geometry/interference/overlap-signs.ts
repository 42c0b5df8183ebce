import { EMPTY_BOX } from '../box';
import { addScaled, vec3At, type Vec3 } from '../vec3';
import type { Facet } from './facet';
import { Patch } from './patch';
import type { PlacedSkin } from './placed-skin';
import { heightOver, NORMAL } from './placed-triangles';

/** A place where one skin seems to go into the other. */
export interface Seed {
  /** Just inside the skin that goes in, or on it if that is a sheet. */
  readonly point: Vec3;
  readonly side: PlacedSkin;
  readonly triangle: number;
  /** How far each of the two triangles goes beneath the other. */
  readonly reach: number;
}

/** The cosine between normals that face the same way. */
const ALONGSIDE = 0.7;

const patch = new Patch();

/** Gathers the places where two skins may overlap. Whether they do is for a ball to show. */
export class OverlapSigns {
  readonly seeds: Seed[] = [];
  /** The solids that the other's surface seems to go into. */
  readonly entered = new Set<PlacedSkin>();
  /** Holds the seeds. Six numbers. */
  readonly box = [...EMPTY_BOX.min, ...EMPTY_BOX.max];

  constructor(private readonly noise: number) {}

  look(a: Facet, b: Facet, cosine: number, sine: number): void {
    // prettier-ignore
    const one = a.side.skin, other = b.side.skin, reach = -Math.max(a.low, b.low);
    if (one.isSolid && other.isSolid) {
      // Flush faces about a fit overlap by a sliver, where the chords of their rims cross.
      const rims = one.rim[a.triangle] + other.rim[b.triangle];
      if (cosine > ALONGSIDE && this.#cut(b.startPatch(patch), b, a, rims, b.allowed)) this.#sow(b, a, reach);
      if (a.low >= -a.allowed || b.low >= -b.allowed) return;
      const isSown = this.#enter(b, a, cosine, sine, reach);
      if (!isSown || !this.entered.has(b.side)) this.#enter(a, b, cosine, sine, reach);
    } else if (one.isSolid || other.isSolid) {
      const [sheet, base] = one.isSolid ? [b, a] : [a, b];
      if (sheet.low < -sheet.allowed && this.#cut(sheet.startPatch(patch), sheet, base, 0, -sheet.allowed))
        this.#sow(sheet, base, -sheet.low);
    } else if (Math.min(-a.low, a.high) > a.allowed && Math.min(-b.low, b.high) > b.allowed) {
      const { noise } = this;
      if (b.startPatch(patch).cutTo(a.values, a.at, noise / 4, -3 * noise, noise))
        this.#sow(b, a, Math.min(reach, a.high, b.high));
    }
  }

  /** A wall that goes in exactly along the base's side misses the base, so it is taken a little way into its solid. */
  #enter(own: Facet, base: Facet, cosine: number, sine: number, reach: number): boolean {
    const margin = base.side.skin.rim[base.triangle] * sine;
    own.startPatch(patch).slide(own.values, own.at, base.values, base.at, cosine, -this.noise);
    if (!this.#cut(patch, own, base, margin, -own.allowed)) return false;
    this.#sow(own, base, reach);
    if (!this.entered.has(base.side) && this.#cut(own.startPatch(patch), own, base, margin, -own.allowed))
      this.entered.add(base.side);
    return true;
  }

  /** Keeps what lies over the base, a little beneath it and under `high`. */
  #cut(started: Patch, own: Facet, base: Facet, margin: number, high: number): boolean {
    return started.cutTo(base.values, base.at, margin + this.noise / 4, -3 * own.allowed, high);
  }

  #sow({ side, triangle, values, at }: Facet, base: Facet, reach: number): void {
    const { centre } = patch;
    const over = Math.max(0, heightOver(base.values, base.at, Float64Array.of(...centre), 0));
    const inward = side.skin.isSolid ? 1.5 * over + this.noise / 4 : 0;
    this.seeds.push({
      point: addScaled(centre, vec3At(values, at + NORMAL), -inward),
      side,
      triangle,
      reach,
    });
    patch.grow(this.box);
  }
}
