import { CUT_SLACK } from '../../model/spatial/caps';
import { MOST_CUTS } from '../../model/state/section';
import { SNAP } from '../frame-values';

/** What every pass knows of the view. `Painter.submit` fills it. */
export const FRAME_WGSL = /* wgsl */ `
struct Frame {
  right: vec3f,
  pixelScale: f32,
  up: vec3f,
  orthographic: f32,
  forward: vec3f,
  pixelRatio: f32,
  eyeHigh: vec3f,
  near: f32,
  eyeLow: vec3f,
  far: f32,
  worldUp: vec3f,
  edgeLift: f32,
  size: vec2f,
  pivot: vec2f,
  pivotOpacity: f32,
  hatches: f32,
  explode: f32,
  // The error that a level of detail may have, in pixels.
  detail: f32,
  ghost: vec4f,
  cutCount: f32,
  // How far from a pixel's centre its samples lie.
  sampleReach: f32,
  fade: f32,
  // In view space. A point is kept where its dot product with each is not negative.
  cuts: array<vec4f, ${MOST_CUTS}>,
};
var<uniform> frame: Frame;

// View space has x to the right, y up and z along the line of sight.
fn toView(direction: vec3f) -> vec3f {
  return vec3f(dot(direction, frame.right), dot(direction, frame.up), dot(direction, frame.forward));
}

// A float64 position comes as two float32 parts. Taking the eye from each keeps far models steady.
fn fromEye(high: vec3f, low: vec3f) -> vec3f {
  return (high - frame.eyeHigh) + (low - frame.eyeLow);
}

fn pixelSizeAt(depth: f32) -> f32 {
  return frame.pixelScale * select(depth, 1.0, frame.orthographic > 0.0);
}

fn towardEye(point: vec3f) -> vec3f {
  return select(-normalize(point), vec3f(0.0, 0.0, -1.0), frame.orthographic > 0.0);
}

// Moves a point toward the eye by some pixels' worth, without moving it on screen.
fn lifted(point: vec3f, pixels: f32) -> vec3f {
  return point - select(point, vec3f(0.0, 0.0, 1.0), frame.orthographic > 0.0) * frame.pixelScale * pixels;
}

// Depth is reversed: 1 on the near plane, and 0 at the far plane or at infinity.
fn toClip(point: vec3f) -> vec4f {
  let xy = point.xy * 2.0 / (frame.pixelScale * frame.size);
  let flatDepth = (frame.far - point.z) / (frame.far - frame.near);
  return select(vec4f(xy, frame.near, point.z), vec4f(xy, flatDepth, 1.0), frame.orthographic > 0.0);
}

// A face that lies in a section's plane is cut away whole, where rounding would leave half of its pixels.
fn heightOver(cut: vec4f, point: vec3f) -> f32 {
  return dot(cut, vec4f(point, 1.0)) - ${CUT_SLACK} * length(point);
}

// How far beside its true place an element may be drawn, and how far it is lifted toward the eye; in pixels.
fn marginsOf(corners: u32, isWire: bool) -> vec2f {
  let unlessWire = select(vec2f(0.6, frame.edgeLift), vec2f(0.0), corners == 3u);
  return select(unlessWire, vec2f(3.0 * frame.pixelRatio, 2.0), isWire) + vec2f(frame.sampleReach, 0.05);
}

const SNAP = ${SNAP};
const NOWHERE = vec4f(2.0, 2.0, 2.0, 1.0);

// For six vertices that make a quad: x is 0 or 1 along it, and y is -1 or 1 across it.
fn quadCorner(corner: u32) -> vec2f {
  return vec2f(f32((0x32u >> corner) & 1u), f32((0x2cu >> corner) & 1u) * 2.0 - 1.0);
}

// One corner of a band about a segment, in clip space. A segment of no length gives a square.
fn bandCorner(start: vec3f, end: vec3f, corner: vec2f, halfWidth: f32) -> vec4f {
  if (max(start.z, end.z) <= frame.near) {
    return NOWHERE;
  }
  let cut = mix(start, end, (frame.near - start.z) / select(end.z - start.z, 1.0, end.z == start.z));
  let onNear = vec3f(cut.xy, frame.near);
  let a = toClip(select(start, onNear, start.z < frame.near));
  let b = toClip(select(end, onNear, end.z < frame.near));
  let span = (b.xy / b.w - a.xy / a.w) * frame.size;
  let along = select(vec2f(1.0, 0.0), normalize(span), dot(span, span) > 1e-8);
  let pixels = (along * (corner.x * 2.0 - 1.0) + vec2f(-along.y, along.x) * corner.y) * halfWidth;
  let anchor = select(a, b, corner.x > 0.0);
  return vec4f(anchor.xy + pixels * 2.0 / frame.size * anchor.w, anchor.zw);
}
`;
