/** Where parts are, for the vertex stage and for culling. It follows `FRAME_WGSL`. */
export const PARTS_WGSL = /* wgsl */ `
// Each row of the placement ends in the high part of its translation.
struct Part {
  x: vec4f,
  y: vec4f,
  z: vec4f,
  translationLow: vec3f,
  // From the top: 10 bits of the logarithm of its size, 21 of the row of the solid that it bounds, and 1 if it is mirrored.
  facts: u32,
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

// The edges of a part that is only a few pixels across would blot out its colour, so they fade away.
fn edgeStrength(part: Part, depth: f32) -> f32 {
  let size = exp2((f32(part.facts >> 22u) - 512.0) / 16.0);
  return smoothstep(4.0, 12.0, size / (max(pixelSizeAt(depth), 1e-30) * frame.pixelRatio));
}

fn placePoint(part: Part, local: vec3f) -> vec3f {
  let origin = fromEye(vec3f(part.x.w, part.y.w, part.z.w), part.translationLow);
  return toView(origin + vec3f(dot(part.x.xyz, local), dot(part.y.xyz, local), dot(part.z.xyz, local)));
}
`;
