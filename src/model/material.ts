import type { Vec3 } from '../geometry/vec3';
import type { PropertyText } from './properties';

export type Rgba = readonly [number, number, number, number];
export type Wrap = 'repeat' | 'clamp' | 'mirror';

export const TEXTURE_ROLES = ['color', 'metallicRoughness', 'normal', 'occlusion', 'emissive'] as const;
export type TextureRole = (typeof TEXTURE_ROLES)[number];

export interface TextureUse {
  readonly image: number;
  readonly wrap: readonly [Wrap, Wrap];
  readonly smooth: boolean;
  readonly coordinateSet: 0 | 1;
  /** Two rows of three, applied to (u, v, 1). */
  readonly transform: readonly number[];
}

/** glTF's metallic-roughness model. Colours are linear. */
export interface Material {
  readonly name: string;
  readonly color: Rgba;
  readonly metallic: number;
  readonly roughness: number;
  readonly emissive: Vec3;
  readonly normalScale: number;
  readonly occlusionStrength: number;
  readonly unlit: boolean;
  readonly alphaMode: 'opaque' | 'mask' | 'blend';
  readonly alphaCutoff: number;
  /** The backs of its triangles are neither drawn nor picked. */
  readonly oneSided: boolean;
  readonly textures: Readonly<Partial<Record<TextureRole, TextureUse>>>;
  readonly properties: PropertyText;
}

export const PLAIN_MATERIAL: Material = {
  name: '',
  color: [0.55, 0.57, 0.6, 1],
  metallic: 0,
  roughness: 0.6,
  emissive: [0, 0, 0],
  normalScale: 1,
  occlusionStrength: 1,
  unlit: false,
  alphaMode: 'opaque',
  alphaCutoff: 0.5,
  oneSided: false,
  textures: {},
  properties: '',
};

export interface DecodedImage {
  readonly bitmap: ImageBitmap;
  /** One byte a texel, kept where a material has cut-outs so that a CPU ray can pass through them too. */
  readonly alpha: Uint8Array | null;
}

/** An image as the file stores it, until a browser decodes it. Null where it is missing or unreadable. */
export type Image = { readonly name: string; readonly encoded: Uint8Array } | DecodedImage | null;

export function decoded(image: Image): DecodedImage | null {
  return image && 'bitmap' in image ? image : null;
}

const LEAST_PICKED_BLEND = 0.05;

/** A texel with less alpha than this is cut out, and lets clicks through. */
export function leastAlpha({ alphaMode, alphaCutoff }: Material): number {
  return { opaque: 0, mask: alphaCutoff, blend: LEAST_PICKED_BLEND }[alphaMode];
}
