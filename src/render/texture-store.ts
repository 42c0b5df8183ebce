import { Constants } from '@babylonjs/core/Engines/constants';
import type { WebGPUEngine } from '@babylonjs/core/Engines/webgpuEngine';
import type { InternalTexture } from '@babylonjs/core/Materials/Textures/internalTexture';
import { ThinTexture } from '@babylonjs/core/Materials/Textures/thinTexture';
import {
  decoded,
  TEXTURE_ROLES,
  type Image,
  type Material,
  type TextureUse,
  type Wrap,
} from '../model/material';

export interface TextureSet {
  /** The same for materials that can share a draw call. */
  readonly key: string;
  readonly textures: Readonly<Record<string, ThinTexture>>;
}

const ADDRESS_MODES: Record<Wrap, number> = {
  repeat: Constants.TEXTURE_WRAP_ADDRESSMODE,
  clamp: Constants.TEXTURE_CLAMP_ADDRESSMODE,
  mirror: Constants.TEXTURE_MIRROR_ADDRESSMODE,
};

/** A model's images on the GPU, each uploaded once. White stands in for a texture that is absent. */
export class TextureStore {
  readonly #white: InternalTexture;
  readonly #uploaded = new Map<number, InternalTexture>();

  constructor(private readonly engine: WebGPUEngine) {
    const { TEXTUREFORMAT_RGBA, TEXTURE_NEAREST_SAMPLINGMODE } = Constants;
    const texel = new Uint8Array(4).fill(255);
    this.#white = engine.createRawTexture(
      texel,
      1,
      1,
      TEXTUREFORMAT_RGBA,
      false,
      false,
      TEXTURE_NEAREST_SAMPLINGMODE,
    );
  }

  setOf({ textures }: Material, images: readonly Image[]): TextureSet {
    return {
      key: TEXTURE_ROLES.map((role) => [textures[role]?.image, textures[role]?.wrap]).join(';'),
      textures: Object.fromEntries(
        TEXTURE_ROLES.map((role) => [`${role}Map`, this.#textureFor(textures[role], images)]),
      ),
    };
  }

  clear(): void {
    for (const texture of this.#uploaded.values()) texture.dispose();
    this.#uploaded.clear();
  }

  #textureFor(use: TextureUse | undefined, images: readonly Image[]): ThinTexture {
    const bitmap = use && decoded(images[use.image])?.bitmap;
    if (!bitmap) return new ThinTexture(this.#white);
    let uploaded = this.#uploaded.get(use.image);
    if (!uploaded) {
      const sampling = use.smooth
        ? Constants.TEXTURE_TRILINEAR_SAMPLINGMODE
        : Constants.TEXTURE_NEAREST_LINEAR_MIPLINEAR;
      uploaded = this.engine.createDynamicTexture(bitmap.width, bitmap.height, true, sampling);
      this.engine.updateDynamicTexture(uploaded, bitmap, false);
      this.#uploaded.set(use.image, uploaded);
    }
    const texture = new ThinTexture(uploaded);
    [texture.wrapU, texture.wrapV] = use.wrap.map((wrap) => ADDRESS_MODES[wrap]);
    return texture;
  }
}
