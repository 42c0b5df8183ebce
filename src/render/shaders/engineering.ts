import type { MeshVariant } from './mesh-vertex';
import { surfaceShader } from './surface';

/** Lights that follow the viewer, so that any three faces of a block differ and no face is ever dark. */
const LIGHTING_WGSL = /* wgsl */ `
const KEY = vec3f(-0.42, 0.62, -0.66);
const HALFWAY = normalize(KEY + vec3f(0.0, 0.0, -1.0));
const FILL = vec3f(0.72, -0.1, -0.69);

fn lit(color: vec3f) -> vec3f {
  let normal = surfaceNormal();
  let sky = dot(normal, frame.worldUp) * 0.5 + 0.5;
  let diffuse = 0.23 + 0.19 * sky + 0.61 * max(dot(normal, KEY), 0.0) + 0.21 * max(dot(normal, FILL), 0.0);
  let gleam = max(dot(normal, HALFWAY), 0.0);
  let fourth = (gleam * gleam) * (gleam * gleam);
  let twelfth = fourth * fourth * fourth;
  // Black is lifted a little, or a rubber part would have no shape.
  return (color * 0.94 + 0.031) * diffuse + 0.1 * twelfth * twelfth * twelfth;
}`;

/** Dark on a light part, and light on a nearly black one. */
const EDGE_BODY = /* wgsl */ `
  let isDark = max(color.r, max(color.g, color.b)) < 0.047;
  fragmentOutputs.color = toScreen(vec4f(select(color.rgb * 0.09, vec3f(0.335), isDark), color.a));`;

/** Plain colour would lose white wires on the light theme, and black ones on the dark. */
export const WIRE_BODY = /* wgsl */ `
  fragmentOutputs.color = toScreen(unlessUnlit(color.rgb * 0.47 + 0.065, color));`;

export function engineeringShader(variant: MeshVariant): string {
  if (variant.kind !== 'triangles')
    return surfaceShader(variant, '', variant.kind === 'edges' ? EDGE_BODY : WIRE_BODY);
  return surfaceShader(
    variant,
    LIGHTING_WGSL,
    'fragmentOutputs.color = toScreen(unlessUnlit(lit(color.rgb), color));',
  );
}
