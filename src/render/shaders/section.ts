import { FRAME_WGSL } from './frame';
import { meshVaryings, type MeshVariant } from './mesh-vertex';

export const SECTION_WGSL = /* wgsl */ `
fn isKept(point: vec3f) -> bool {
  var lowest = 0.0;
  for (var at = 0u; at < u32(frame.cutCount); at++) {
    lowest = min(lowest, heightOver(frame.cuts[at], point));
  }
  return lowest >= 0.0;
}
`;

/**
 * A pixel shows a solid's cap if its line of sight crosses that solid an odd number of times after it enters what is
 * kept. Each crossing toggles the solid's signature in the pixel's two words, so the solids that hold the point remain.
 */
const PARITY_WGSL = /* wgsl */ `
struct Entry {
  point: vec3f,
  cut: vec4f,
  exists: bool,
};

fn entryOfSight() -> Entry {
  let across = vec3f((floor(fragmentInputs.position.xy) + 0.5 - frame.size / 2.0) * frame.pixelScale, 0.0);
  let origin = across * frame.orthographic;
  let sight = vec3f(across.xy * (1.0 - frame.orthographic), 1.0);
  var enter = frame.near;
  var leave = 3e38;
  var entered = vec4f(0.0);
  for (var at = 0u; at < u32(frame.cutCount); at++) {
    let cut = frame.cuts[at];
    let slope = dot(cut.xyz, sight);
    let height = dot(cut, vec4f(origin, 1.0));
    if (slope > 0.0 && -height / slope > enter) {
      enter = -height / slope;
      entered = cut;
    } else if (slope < 0.0) {
      leave = min(leave, -height / slope);
    } else if (slope == 0.0 && height < 0.0) {
      leave = -3e38;
    }
  }
  return Entry(origin + sight * enter, entered, enter > frame.near && enter <= leave);
}

fn scrambled(solid: u32) -> u32 {
  var bits = (solid + 1u) * 0x9e3779b1u;
  bits = (bits ^ (bits >> 15u)) * 0x85ebca6bu;
  return bits ^ (bits >> 13u);
}

const SOLID_BITS = 0x1fffffu;
const ODD = 0x80000000u;

// The first word has the solid's row, one of ten further bits, and a bit that counts.
fn signature(solid: u32) -> vec2u {
  return vec2u(solid | (0x200000u << (solid % 10u)) | ODD, scrambled(solid));
}

// A pick's buffer has only a few rows, which serve wherever the box is.
fn cellOf(cells: u32) -> u32 {
  return (u32(fragmentInputs.position.y) * u32(frame.size.x) + u32(fragmentInputs.position.x)) % cells;
}
`;

export function parityShader(variant: MeshVariant): string {
  return /* wgsl */ `
${FRAME_WGSL}
${meshVaryings(variant)}
${PARITY_WGSL}
var<storage, read_write> parity: array<atomic<u32>>;

@fragment
fn main(input: FragmentInputs) -> FragmentOutputs {
  let entry = entryOfSight();
  if (entry.exists && heightOver(entry.cut, input.viewPoint) >= 0.0) {
    let cell = cellOf(arrayLength(&parity) / 2u);
    atomicXor(&parity[cell * 2u], signature(input.solid).x);
    atomicXor(&parity[cell * 2u + 1u], signature(input.solid).y);
  }
  fragmentOutputs.color = vec4f(0.0);
}
`;
}

export const CAP_WGSL = /* wgsl */ `
${PARITY_WGSL}
var<storage, read> parity: array<vec2u>;

// One or two solids are told exactly. Of three that overlap, each is known only by its further bit.
fn isUnderCap() -> bool {
  let held = parity[cellOf(arrayLength(&parity))];
  let own = signature(fragmentInputs.solid);
  let rest = held ^ own;
  if ((held.x & ODD) == 0u) {
    return held.y != 0u && all(rest == signature(rest.x & SOLID_BITS));
  }
  let isAlone = all(held == signature(held.x & SOLID_BITS));
  return select((held.x & own.x & ~(SOLID_BITS | ODD)) != 0u, all(held == own), isAlone);
}
`;

/** Any face of the solid behind a cap stands in for it. Neighbours are hatched in other directions, as on a drawing. */
export const MOVE_TO_CAP = /* wgsl */ `
  let entry = entryOfSight();
  let clip = toClip(entry.point);
  depth = clip.z / clip.w;
  fragmentOutputs.fragDepth = depth;
  fragmentInputs.viewPoint = entry.point;
  fragmentInputs.viewNormal = -entry.cut.xyz;
  let slant = vec2f(1.0, select(1.0, -1.0, (input.solid & 1u) == 0u));
  let stripe = abs(fract(dot(floor(input.position.xy), slant) / (10.0 * frame.pixelRatio)) - 0.5);
  color = vec4f(color.rgb * (1.0 - frame.hatches * 0.35 * smoothstep(0.37, 0.5, stripe)), color.a);`;
