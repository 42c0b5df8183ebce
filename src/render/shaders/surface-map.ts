import { MAP_COLORS } from '../../model/state/blend';
import { FRAME_WGSL } from './frame';
import { PARTS_WGSL } from './parts';
import { SECTION_WGSL } from './section';

const VARYINGS_WGSL = /* wgsl */ `
varying viewPoint: vec3f;
varying share: f32;
`;

/** The map is the only one of `parts`. It rises above its part's surface, even a simplified one, but not above the edges. */
export const MAP_VERTEX_WGSL = /* wgsl */ `
${FRAME_WGSL}
${VARYINGS_WGSL}
${PARTS_WGSL}
// A position, and its share of the largest distance.
var<storage, read> corners: array<vec4f>;
var<storage, read> triangles: array<u32>;

@vertex
fn main(input: VertexInputs) -> FragmentInputs {
  let corner = corners[triangles[input.vertexIndex]];
  let point = placePoint(partAt(0u), corner.xyz);
  vertexOutputs.position = toClip(lifted(point, 0.1 + 2.0 * frame.detail));
  vertexOutputs.viewPoint = point;
  vertexOutputs.share = corner.w;
}
`;

/** Lit only a little, so that its colours can be read against the scale. */
export function mapShader(isGhost: boolean): string {
  const last = MAP_COLORS.length - 1;
  return /* wgsl */ `
${FRAME_WGSL}
${VARYINGS_WGSL}
${SECTION_WGSL}
@fragment
fn main(input: FragmentInputs) -> FragmentOutputs {
  let perPixel = 1.0 / pixelSizeAt(input.viewPoint.z);
  let normal = normalize(cross(dpdy(input.viewPoint) * perPixel, dpdx(input.viewPoint) * perPixel) + vec3f(0.0, 0.0, -1e-12));
  if (!isKept(input.viewPoint)${isGhost ? ' || input.share <= 0.0' : ''}) {
    discard;
  }
  var colors = array(${MAP_COLORS.map((color) => `${color}u`).join(', ')});
  let along = saturate(input.share) * ${last}.0;
  let below = min(u32(along), ${last - 1}u);
  let color = mix(unpack4x8unorm(colors[below]).bgr, unpack4x8unorm(colors[below + 1u]).bgr, along - f32(below));
  let light = 0.72 + 0.28 * abs(dot(normal, vec3f(-0.3, 0.45, -0.84)));
  fragmentOutputs.color = vec4f(color * light, 1.0) * ${isGhost ? '0.4' : '1.0'};
}
`;
}
