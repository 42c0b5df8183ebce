/** Where parts are, for the vertex stage and for culling. It follows `FRAME_WGSL`. */
export const PARTS_WGSL = /* wgsl */ `
// Each row of the placement ends in the high part of its translation.
struct Part {
  x: vec4f,
  y: vec4f,
  z: vec4f,
  translationLow: vec3f,
  // The row of the solid that it bounds, and below that one bit.
  solidAndMirrored: u32,
};
var<storage, read> parts: array<Part>;
// Three a part: how far a full explosion moves it.
var<storage, read> offsets: array<f32>;

fn partAt(id: u32) -> Part {
  var part = parts[id];
  if (frame.explode > 0.0) {
    part.translationLow += frame.explode * vec3f(offsets[id * 3u], offsets[id * 3u + 1u], offsets[id * 3u + 2u]);
  }
  return part;
}

fn placePoint(part: Part, local: vec3f) -> vec3f {
  let origin = fromEye(vec3f(part.x.w, part.y.w, part.z.w), part.translationLow);
  return toView(origin + vec3f(dot(part.x.xyz, local), dot(part.y.xyz, local), dot(part.z.xyz, local)));
}
`;
