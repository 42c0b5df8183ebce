import { FRAME_WGSL } from './frame';

const VARYINGS_WGSL = /* wgsl */ `
varying color: vec4f;
linear varying across: f32;
flat varying halfWidth: f32;
`;

/** Draws a list of lines: each segment is a band of even width on screen. */
export const LINE_VERTEX_WGSL = /* wgsl */ `
${FRAME_WGSL}
${VARYINGS_WGSL}
// One list may span the globe, so each point has its own high and low parts.
struct LineEnd {
  high: vec3f,
  color: u32,
  nudge: vec3f,
  width: f32,
  low: vec3f,
  lift: f32,
};
var<storage, read> lines: array<LineEnd>;

fn placed(end: LineEnd) -> vec3f {
  let point = toView(fromEye(end.high, end.low));
  return lifted(point + toView(end.nudge) * abs(pixelSizeAt(point.z)), end.lift * frame.pixelRatio);
}

@vertex
fn main(input: VertexInputs) -> FragmentInputs {
  let start = lines[input.vertexIndex / 6u * 2u];
  let end = lines[input.vertexIndex / 6u * 2u + 1u];
  let corner = quadCorner(input.vertexIndex % 6u);
  let halfWidth = start.width * frame.pixelRatio / 2.0;
  // Half a pixel more on each side, for the rim to fade in.
  vertexOutputs.position = bandCorner(placed(start), placed(end), corner, halfWidth + 0.5);
  vertexOutputs.color = unpack4x8unorm(select(start.color, end.color, corner.x > 0.0));
  vertexOutputs.across = corner.y * (halfWidth + 0.5);
  vertexOutputs.halfWidth = halfWidth;
}
`;

export const LINE_FRAGMENT_WGSL = /* wgsl */ `
${VARYINGS_WGSL}
@fragment
fn main(input: FragmentInputs) -> FragmentOutputs {
  let coverage = saturate(input.halfWidth + 0.5 - abs(input.across));
  fragmentOutputs.color = vec4f(input.color.rgb, 1.0) * input.color.a * coverage;
}
`;
