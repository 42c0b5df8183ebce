import type { IGLTF, IMaterial, ITextureInfo } from '@babylonjs/loaders/glTF/2.0/glTFLoaderInterfaces';
import { scale, vec3At } from '../../geometry/vec3';
import type { Material, Rgba, TextureRole, TextureUse, Wrap } from '../../model/material';
import { toPropertyText } from '../../model/properties';
import { isRealSize } from '../near-origin';
import { extensionOf, itemAt, nameOf } from './document';

interface SpecularGlossiness {
  readonly diffuseFactor?: number[];
  readonly diffuseTexture?: ITextureInfo;
  readonly glossinessFactor?: number;
}

interface TextureTransform {
  readonly offset?: number[];
  readonly rotation?: number;
  readonly scale?: number[];
  readonly texCoord?: number;
}

const WRAPS: Partial<Record<number, Wrap>> = { 33071: 'clamp', 33648: 'mirror' };
const NEAREST = 9728;
const IMAGE_EXTENSIONS = ['KHR_texture_basisu', 'EXT_texture_webp', 'EXT_texture_avif'];
/** Fully transmissive glass is drawn with this much less alpha: clear, but still there to see and click. */
const CLEAREST = 0.7;

/** A finish that is wrongly written should not cost the model. */
function factor(value: unknown, usual: number): number {
  return typeof value === 'number' && isRealSize(value) ? value : usual;
}

function factors(values: readonly number[] | undefined, ...usual: number[]): number[] {
  return usual.map((each, at) => factor(values?.[at], each));
}

export function readMaterial(json: IGLTF, source: IMaterial): Material {
  const older = extensionOf<SpecularGlossiness>(source, 'KHR_materials_pbrSpecularGlossiness');
  const pbr: NonNullable<IMaterial['pbrMetallicRoughness']> = older
    ? {
        baseColorFactor: older.diffuseFactor,
        baseColorTexture: older.diffuseTexture,
        metallicFactor: 0,
        roughnessFactor: 1 - (older.glossinessFactor ?? 1),
      }
    : (source.pbrMetallicRoughness ?? {});
  const infos: Record<TextureRole, Pick<ITextureInfo, 'index' | 'texCoord' | 'extensions'> | undefined> = {
    color: pbr.baseColorTexture,
    metallicRoughness: pbr.metallicRoughnessTexture,
    normal: source.normalTexture,
    occlusion: source.occlusionTexture,
    emissive: source.emissiveTexture,
  };
  const textures: Partial<Record<TextureRole, TextureUse>> = {};
  for (const [role, info] of Object.entries(infos)) {
    const use = info && readTextureUse(json, info);
    if (use) textures[role as TextureRole] = use;
  }

  const transmission = factor(
    extensionOf<{ transmissionFactor?: number }>(source, 'KHR_materials_transmission')?.transmissionFactor,
    0,
  );
  const glow = factor(
    extensionOf<{ emissiveStrength?: number }>(source, 'KHR_materials_emissive_strength')?.emissiveStrength,
    1,
  );
  const stated =
    ({ MASK: 'mask', BLEND: 'blend' } as const)[String(source.alphaMode).toUpperCase()] ?? 'opaque';
  const [red, green, blue, alpha] = factors(pbr.baseColorFactor, 1, 1, 1, 1);
  const color: Rgba = [red, green, blue, (stated === 'opaque' ? 1 : alpha) * (1 - CLEAREST * transmission)];
  return {
    name: nameOf(source),
    color,
    metallic: factor(pbr.metallicFactor, 1),
    roughness: factor(pbr.roughnessFactor, 1),
    emissive: scale(vec3At(factors(source.emissiveFactor, 0, 0, 0), 0), glow),
    normalScale: factor(source.normalTexture?.scale, 1),
    occlusionStrength: factor(source.occlusionTexture?.strength, 1),
    unlit: extensionOf(source, 'KHR_materials_unlit') !== undefined,
    alphaMode: transmission > 0 ? 'blend' : stated,
    alphaCutoff: factor(source.alphaCutoff, 0.5),
    // CAD exporters leave doubleSided off and get windings wrong, and no part may go missing for that.
    // A textured face, such as a label, was given its one side on purpose.
    oneSided: !source.doubleSided && textures.color !== undefined,
    textures,
    properties: toPropertyText(source.extras, 'extras'),
  };
}

function readTextureUse(
  json: IGLTF,
  info: Pick<ITextureInfo, 'index' | 'texCoord' | 'extensions'>,
): TextureUse | null {
  const texture = itemAt(json.textures, info.index, 'texture');
  const alternatives = IMAGE_EXTENSIONS.map((name) => extensionOf<{ source: number }>(texture, name)?.source);
  const image = texture.source ?? alternatives.find((source) => source !== undefined);
  if (image === undefined) return null;
  itemAt(json.images, image, 'image');

  const sampler =
    texture.sampler === undefined ? undefined : itemAt(json.samplers, texture.sampler, 'sampler');
  const moved = extensionOf<TextureTransform>(info, 'KHR_texture_transform') ?? {};
  const [[u, v], [su, sv]] = [factors(moved.offset, 0, 0), factors(moved.scale, 1, 1)];
  const [cos, sin] = [Math.cos(factor(moved.rotation, 0)), Math.sin(factor(moved.rotation, 0))];
  return {
    image,
    wrap: [WRAPS[Number(sampler?.wrapS)] ?? 'repeat', WRAPS[Number(sampler?.wrapT)] ?? 'repeat'],
    smooth: Number(sampler?.magFilter) !== NEAREST,
    coordinateSet: (moved.texCoord ?? info.texCoord) === 1 ? 1 : 0,
    transform: [cos * su, sin * sv, u, -sin * su, cos * sv, v],
  };
}
