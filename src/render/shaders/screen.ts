import { FRAME_WGSL } from './frame';

/** One triangle that covers the viewport, at the far plane. */
export const SCREEN_VERTEX_WGSL = /* wgsl */ `
@vertex
fn main(input: VertexInputs) -> FragmentInputs {
  vertexOutputs.position = vec4f(vec2f(f32(input.vertexIndex & 1u), f32(input.vertexIndex >> 1u)) * 4.0 - 1.0, 0.0, 1.0);
}
`;

const PIVOT_CSS_PIXELS = 26;

/** Lays the selection over the scene, and the pivot's cube over both. Neither needs the scene redrawn. */
export const COMPOSITE_WGSL = /* wgsl */ `
${FRAME_WGSL}
var sceneLayer: texture_2d<f32>;
var selectionLayer: texture_2d<f32>;

// Casts a ray at a cube on the world's axes. The offset from its centre is in half-widths of its outline.
fn cubeAt(offset: vec2f) -> vec4f {
  let reach = max(dot(abs(frame.right), vec3f(1.0)), dot(abs(frame.up), vec3f(1.0)));
  let origin = (frame.right * offset.x + frame.up * offset.y) * reach;
  let speed = max(abs(frame.forward), vec3f(1e-6));
  let middle = -origin * select(vec3f(-1.0), vec3f(1.0), frame.forward >= vec3f(0.0));
  let enter = (middle - 1.0) / speed;
  let leave = (middle + 1.0) / speed;
  let entry = max(enter.x, max(enter.y, enter.z));
  let face = -sign(frame.forward) * step(vec3f(entry), enter);
  let shade = 0.8 + 0.22 * dot(toView(face), vec3f(-0.42, 0.62, -0.66));
  return vec4f(vec3f(1.0, 0.56, 0.14) * shade, 1.0) * step(entry, min(leave.x, min(leave.y, leave.z)));
}

fn over(top: vec4f, below: vec3f) -> vec3f {
  return top.rgb + below * (1.0 - top.a);
}

@fragment
fn main(input: FragmentInputs) -> FragmentOutputs {
  let pixel = fragmentInputs.position.xy;
  var color = textureLoad(sceneLayer, vec2i(pixel), 0).rgb;
  if (frame.hasSelection > 0.0) {
    color = over(textureLoad(selectionLayer, vec2i(pixel), 0), color);
  }
  let half = ${PIVOT_CSS_PIXELS / 2}.0 * frame.pixelRatio;
  let offset = pixel - frame.pivot;
  if (frame.pivotOpacity > 0.0 && max(abs(offset.x), abs(offset.y)) < half + 1.0) {
    let upper = cubeAt((offset + vec2f(-0.125, 0.375)) / half) + cubeAt((offset + vec2f(0.375, 0.125)) / half);
    let lower = cubeAt((offset + vec2f(0.125, -0.375)) / half) + cubeAt((offset + vec2f(-0.375, -0.125)) / half);
    color = over((upper + lower) * frame.pivotOpacity / 4.0, color);
  }
  fragmentOutputs.color = vec4f(color, 1.0);
}
`;
