import { TEXTURE_ROLES, type TextureRole } from '../../model/material';
import { FRAME_WGSL } from './frame';
import { meshVaryings, type MeshVariant } from './mesh-vertex';
import { CAP_WGSL, MOVE_TO_CAP, SECTION_WGSL } from './section';

/** Declares `<role>Texel()`, which is white where the material or the mesh has no such texture. */
export function texelFunction(role: TextureRole, { painted }: MeshVariant): string {
  if (!painted) return `fn ${role}Texel() -> vec4f { return vec4f(1.0); }`;
  return /* wgsl */ `
var ${role}Map: texture_2d<f32>;
var ${role}MapSampler: sampler;
fn ${role}Texel() -> vec4f {
  return textureSample(${role}Map, ${role}MapSampler, coordinatesFor(${TEXTURE_ROLES.indexOf(role)}u));
}`;
}

const COORDINATES_WGSL = /* wgsl */ `
fn coordinatesFor(role: u32) -> vec2f {
  let placing = materials[fragmentInputs.partAndMaterial.y].textures[role];
  let uv = vec3f(select(fragmentInputs.coordinates.xy, fragmentInputs.coordinates.zw, placing.coordinateSet > 0.0), 1.0);
  return vec2f(dot(placing.u, uv), dot(placing.v, uv));
}`;

/**
 * A fragment shader for meshes, around a `body` that can use `color` (see `toScreen`) and `depth`.
 * All passes get the same discard rule here, so what is drawn is what is highlighted and picked.
 */
export function surfaceShader(variant: MeshVariant, declarations: string, body: string): string {
  const isCap = variant.cut === 'caps';
  const discards = isCap
    ? ['!isUnderCap()']
    : [variant.cutsOut && 'isCutOut(color.a)', variant.cut && '!isKept(input.viewPoint)'].filter(Boolean);
  return /* wgsl */ `
${FRAME_WGSL}
${meshVaryings(variant)}
struct TexturePlacing {
  u: vec3f,
  coordinateSet: f32,
  v: vec3f,
  present: f32,
};
struct Material {
  color: vec4f,
  emissive: vec3f,
  leastAlpha: f32,
  metallic: f32,
  roughness: f32,
  normalScale: f32,
  occlusionStrength: f32,
  unlit: f32,
  oneSided: f32,
  blended: f32,
  textures: array<TexturePlacing, ${TEXTURE_ROLES.length}>,
};
var<storage, read> materials: array<Material>;
// Per part, or a single 0 for all.
var<storage, read> tints: array<u32>;
${variant.painted ? COORDINATES_WGSL : ''}
${texelFunction('color', variant)}

// Colours are kept as the squares of their values on screen. That is near enough to linear for plain lighting, and costs no power.
fn toScreen(color: vec4f) -> vec4f {
  let alpha = ${variant.cutsOut ? 'select(1.0, color.a, materials[fragmentInputs.partAndMaterial.y].blended > 0.0)' : '1.0'};
  return vec4f(sqrt(saturate(color.rgb)), 1.0) * alpha;
}

fn unlessUnlit(shaded: vec3f, color: vec4f) -> vec4f {
  return vec4f(select(shaded, color.rgb, materials[fragmentInputs.partAndMaterial.y].unlit > 0.0), color.a);
}

// Always on the viewer's side, so that mirrored, inside-out and two-sided meshes are lit alike.
fn surfaceNormal() -> vec3f {
  let point = fragmentInputs.viewPoint;
  let perPixel = 1.0 / pixelSizeAt(point.z);
  let facing = ${isCap ? 'fragmentInputs.viewNormal' : 'cross(dpdy(point) * perPixel, dpdx(point) * perPixel)'};
  let given = fragmentInputs.viewNormal;
  let normal = select(facing + vec3f(0.0, 0.0, -1e-12), select(-given, given, dot(given, facing) >= 0.0), dot(given, given) > 1e-6);
  return normal * inverseSqrt(dot(normal, normal));
}

fn isCutOut(alpha: f32) -> bool {
  let material = &materials[fragmentInputs.partAndMaterial.y];
  return alpha < (*material).leastAlpha${variant.kind === 'triangles' ? ' || ((*material).oneSided > 0.0 && !fragmentInputs.frontFacing)' : ''};
}

${variant.cut ? SECTION_WGSL : ''}
${isCap ? CAP_WGSL : ''}
${declarations}

@fragment
fn main(input: FragmentInputs) -> FragmentOutputs {
  var color = materials[input.partAndMaterial.y].color;
  ${variant.painted ? 'let texel = colorTexel();\n  color *= vec4f(texel.rgb * texel.rgb, texel.a) * input.tint;' : ''}
  let partColor = unpack4x8unorm(tints[min(input.partAndMaterial.x, arrayLength(&tints) - 1u)]);
  color = vec4f(mix(color.rgb, partColor.bgr * partColor.bgr, partColor.a), color.a);
  var depth = input.position.z;
  ${discards.length > 0 ? `if (${discards.join(' || ')}) {\n    discard;\n  }` : ''}
  ${isCap ? MOVE_TO_CAP : ''}
  ${body}
  ${variant.kind === 'edges' ? 'fragmentOutputs.color *= input.strength;' : ''}
}
`;
}
