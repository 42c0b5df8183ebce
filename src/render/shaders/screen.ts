import { FRAME_WGSL } from './frame';

/** One triangle that covers the viewport, at the far plane. */
export const SCREEN_VERTEX_WGSL = /* wgsl */ `
@vertex
fn main(input: VertexInputs) -> FragmentInputs {
  vertexOutputs.position = vec4f(vec2f(f32(input.vertexIndex & 1u), f32(input.vertexIndex >> 1u)) * 4.0 - 1.0, 0.0, 1.0);
}
`;

const PIVOT_CSS_PIXELS = 26;

/** Lays the selection over the scene, which need not be redrawn for it. */
export function compositeShader(hasSelection: boolean, hasFaded: boolean): string {
  return /* wgsl */ `
var sceneLayer: texture_2d<f32>;
${hasSelection ? 'var selectionLayer: texture_2d<f32>;' : ''}
${hasFaded ? `${FRAME_WGSL}\nvar fadedLayer: texture_2d<f32>;` : ''}

@fragment
fn main(input: FragmentInputs) -> FragmentOutputs {
  let pixel = vec2i(fragmentInputs.position.xy);
  let top = ${hasSelection ? 'textureLoad(selectionLayer, pixel, 0)' : 'vec4f(0.0)'};
  var scene = textureLoad(sceneLayer, pixel, 0).rgb;
  ${hasFaded ? 'scene = mix(scene, textureLoad(fadedLayer, pixel, 0).rgb, frame.fade);' : ''}
  fragmentOutputs.color = vec4f(top.rgb + scene * (1.0 - top.a), 1.0);
}
`;
}

/** A square about the pivot. */
export const PIVOT_VERTEX_WGSL = /* wgsl */ `
${FRAME_WGSL}
@vertex
fn main(input: VertexInputs) -> FragmentInputs {
  let corner = quadCorner(input.vertexIndex) * vec2f(2.0, 1.0) - vec2f(1.0, 0.0);
  let pixel = frame.pivot + corner * (${PIVOT_CSS_PIXELS / 2}.0 * frame.pixelRatio + 1.0);
  vertexOutputs.position = vec4f(pixel / frame.size * 2.0 - 1.0, 0.0, 1.0);
}
`;

export const PIVOT_FRAGMENT_WGSL = /* wgsl */ `
${FRAME_WGSL}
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

@fragment
fn main(input: FragmentInputs) -> FragmentOutputs {
  let half = ${PIVOT_CSS_PIXELS / 2}.0 * frame.pixelRatio;
  let offset = fragmentInputs.position.xy - frame.pivot;
  let upper = cubeAt((offset + vec2f(-0.125, 0.375)) / half) + cubeAt((offset + vec2f(0.375, 0.125)) / half);
  let lower = cubeAt((offset + vec2f(0.125, -0.375)) / half) + cubeAt((offset + vec2f(-0.375, -0.125)) / half);
  fragmentOutputs.color = (upper + lower) * frame.pivotOpacity / 4.0;
}
`;
