import { TEXTURE_ROLES } from '../../model/material';
import { SQUARE_TO_LINEAR } from '../gpu-records';
import { WIRE_BODY } from './engineering';
import type { MeshVariant } from './mesh-vertex';
import { surfaceShader, texelFunction } from './surface';

/** Tilts the normal by its texture. The tangents come from screen derivatives, so meshes need none. */
const BUMP_WGSL = /* wgsl */ `
fn bumped(normal: vec3f, material: Material) -> vec3f {
  let uv = coordinatesFor(${TEXTURE_ROLES.indexOf('normal')}u);
  let point = fragmentInputs.viewPoint;
  let alongX = dpdx(point) / pixelSizeAt(point.z);
  let alongY = dpdy(point) / pixelSizeAt(point.z);
  let handedness = sign(dot(cross(alongX, alongY), normal));
  let tangent = (cross(alongY, normal) * dpdx(uv.x) + cross(normal, alongX) * dpdy(uv.x)) * handedness;
  let bitangent = (cross(alongY, normal) * dpdx(uv.y) + cross(normal, alongX) * dpdy(uv.y)) * handedness;
  let longest = max(length(tangent), length(bitangent));
  let tilt = normalTexel().xyz * 2.0 - 1.0;
  // In glTF, v runs down the image and green points up it.
  let sideways = (tangent * tilt.x - bitangent * tilt.y) * material.normalScale / longest;
  let hasBumps = material.textures[${TEXTURE_ROLES.indexOf('normal')}].present > 0.0 && longest > 0.0;
  return select(normal, normalize(normal * tilt.z + sideways), hasBumps);
}`;

/** glTF's metallic-roughness model, in a studio of three lamps, a bright ceiling and a dim floor. */
const STUDIO_WGSL = /* wgsl */ `
const PI = 3.14159265;

struct Finish {
  diffuse: vec3f,
  specular: vec3f,
  roughness: f32,
  normal: vec3f,
  toEye: vec3f,
};

fn lamp(finish: Finish, toLamp: vec3f) -> vec3f {
  let halfway = normalize(toLamp + finish.toEye);
  let lampCosine = saturate(dot(finish.normal, toLamp));
  let eyeCosine = max(dot(finish.normal, finish.toEye), 1e-3);
  let halfCosine = saturate(dot(finish.normal, halfway));
  let spread = pow(finish.roughness, 4.0);
  let facets = spread / (PI * pow(halfCosine * halfCosine * (spread - 1.0) + 1.0, 2.0));
  let lampShadow = lampCosine + sqrt(spread + (1.0 - spread) * lampCosine * lampCosine);
  let eyeShadow = eyeCosine + sqrt(spread + (1.0 - spread) * eyeCosine * eyeCosine);
  let fresnel = mix(finish.specular, vec3f(1.0), pow(1.0 - saturate(dot(finish.toEye, halfway)), 5.0));
  return ((1.0 - fresnel) * finish.diffuse / PI + fresnel * facets / (lampShadow * eyeShadow)) * lampCosine;
}

fn surroundings(direction: vec3f, blur: f32) -> f32 {
  let horizon = 0.08 + blur;
  let walls = mix(0.2, 0.62, smoothstep(-horizon, horizon, dot(direction, frame.worldUp) + 0.25));
  let window = smoothstep(0.75 - blur, 0.9 + blur, abs(dot(direction, vec3f(0.86, 0.1, 0.5))));
  return walls + 0.55 * window;
}

fn studio(finish: Finish, occlusion: f32) -> vec3f {
  let grazing = pow(1.0 - saturate(dot(finish.normal, finish.toEye)), 5.0);
  let mirror = mix(finish.specular, max(vec3f(1.0 - finish.roughness), finish.specular), grazing);
  let reflected = surroundings(reflect(-finish.toEye, finish.normal), finish.roughness * finish.roughness);
  let ambient = finish.diffuse * surroundings(finish.normal, 1.0) * 0.7 + mirror * reflected;
  let key = lamp(finish, vec3f(-0.42, 0.62, -0.66));
  let fill = lamp(finish, vec3f(0.72, -0.1, -0.69));
  let rim = lamp(finish, vec3f(0.3, 0.7, 0.65));
  return ambient * occlusion + 1.7 * key + 0.5 * fill + 0.6 * rim;
}

// Leaves colours up to 0.8 as they are, and rolls brighter ones off toward 1.
fn compressed(light: vec3f) -> vec3f {
  let peak = max(max(light.r, light.g), max(light.b, 0.8));
  return light * (1.0 - 0.04 / (peak - 0.6)) / peak;
}`;

export function physicalShader(variant: MeshVariant): string {
  if (variant.kind !== 'triangles') return surfaceShader(variant, '', WIRE_BODY);
  const maps = TEXTURE_ROLES.filter((role) => role !== 'color').map((role) => texelFunction(role, variant));
  return surfaceShader(
    variant,
    [...maps, STUDIO_WGSL, variant.painted ? BUMP_WGSL : ''].join('\n'),
    /* wgsl */ `
  let material = materials[input.partAndMaterial.y];
  let finishTexel = metallicRoughnessTexel();
  let metallic = material.metallic * finishTexel.b;
  let roughness = clamp(material.roughness * finishTexel.g, 0.08, 1.0);
  let normal = ${variant.painted ? 'bumped(surfaceNormal(), material)' : 'surfaceNormal()'};
  let base = pow(color.rgb, vec3f(${SQUARE_TO_LINEAR}));
  let finish = Finish(base * (1.0 - metallic), mix(vec3f(0.04), base, metallic), roughness, normal, towardEye(input.viewPoint));
  let occlusion = mix(1.0, occlusionTexel().r, material.occlusionStrength);
  let light = studio(finish, occlusion) + material.emissive * pow(emissiveTexel().rgb, vec3f(${2 * SQUARE_TO_LINEAR}));
  fragmentOutputs.color = toScreen(unlessUnlit(pow(saturate(compressed(light)), vec3f(${1 / SQUARE_TO_LINEAR})), color));`,
  );
}
