import { ELEMENTS_PER_SLOT } from '../batch';
import { GROUP_SIZE, PLAN_WGSL } from './cull';
import { FRAME_WGSL } from './frame';
import { PARTS_WGSL } from './parts';
import { ELEMENTS_WGSL, SLOTS_WGSL } from './slots';
import { nodeWgsl, sumBeforeWgsl, TALLY_LEVELS } from './tally';

/** A triangle whose box has no more pixels than this is tried at each of them. */
const MOST_PIXELS_TRIED = 48;

const SIEVE_WGSL = /* wgsl */ `
${PLAN_WGSL}
struct Sieve {
  mostSlots: u32,
  // The sifted buffer starts with a tally of the elements that are left, and from here on has one bit for each.
  masksAt: u32,
  batch: u32,
  corners: u32,
  isWire: u32,
  hasDepth: u32,
  skipsBacks: u32,
};
var<uniform> sieve: Sieve;
var<storage, read> plans: array<Plan>;
${nodeWgsl('sieve.mostSlots')}
`;

/** Drops the elements of one batch's slots that face away, fall between the samples, or are hidden at each of them. */
export const SIFT_WGSL = /* wgsl */ `
${FRAME_WGSL}
${PARTS_WGSL}
${SLOTS_WGSL}
${SIEVE_WGSL}
var<storage, read> pyramid: array<f32>;
var<storage, read_write> sifted: array<atomic<u32>>;

// Its place in pixels, counted from the first one's centre, and its depth in view space.
fn onScreen(placing: mat4x3f, vertex: u32) -> vec3f {
  let point = placing * vec4f(positionOf(vertex), 1.0);
  return vec3f(point.xy / pixelSizeAt(point.z) + frame.size / 2.0 - 0.5, point.z);
}

// Not negative at a pixel that may have a sample on the inner side of the line from one corner to the next.
fn sideOf(start: vec2f, end: vec2f, sense: f32, reach: f32) -> vec3f {
  let inward = vec2f(start.y - end.y, end.x - start.x) * sense;
  return vec3f(inward, reach * (abs(inward.x) + abs(inward.y)) - dot(inward, start));
}

// The front side has a positive area when facing is 1, and a negative one when it is -1. With 0 both sides show.
fn mayShow(a: vec3f, b: vec3f, c: vec3f, facing: f32) -> bool {
  let nearest = min(a.z, min(b.z, c.z));
  if (nearest <= frame.near) {
    return max(a.z, max(b.z, c.z)) >= frame.near;
  }
  let margins = marginsOf(sieve.corners, sieve.isWire != 0u);
  let reach = margins.x;
  let least = min(a.xy, min(b.xy, c.xy));
  let most = max(a.xy, max(b.xy, c.xy));
  let low = max(ceil(least - reach), vec2f(0.0));
  let high = min(floor(most + reach), frame.size - 1.0);
  let area = (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
  // Snapping the corners can change twice the area by this much, and so turn a sliver over.
  let doubt = dot(most - least + SNAP, vec2f(2.0 * SNAP));
  if (any(low > high) || area * facing < -doubt) {
    return false;
  }
  let count = high - low + 1.0;
  if (count.x * count.y > ${MOST_PIXELS_TRIED}.0) {
    return true;
  }

  let clip = toClip(vec3f(0.0, 0.0, nearest - margins.y * abs(pixelSizeAt(nearest))));
  let depth = clip.z / clip.w + 1e-6 * frame.orthographic;
  // A segment is a triangle with no width. A sliver may lie either way round, so its sides rule nothing out.
  let sense = select(1.0, select(0.0, sign(area), abs(area) > doubt), sieve.corners == 3u);
  let sides = mat3x3f(sideOf(a.xy - low, b.xy - low, sense, reach), sideOf(b.xy - low, c.xy - low, sense, reach), sideOf(c.xy - low, a.xy - low, sense, reach));
  var at = vec2f(0.0);
  while (at.y < count.y) {
    if (all(vec3f(at, 1.0) * sides >= vec3f(0.0)) && (sieve.hasDepth == 0u || pyramid[u32(low.y + at.y) * u32(frame.size.x) + u32(low.x + at.x)] <= depth)) {
      return true;
    }
    at = select(vec2f(at.x + 1.0, at.y), vec2f(0.0, at.y + 1.0), at.x + 1.0 >= count.x);
  }
  return false;
}

@compute @workgroup_size(${GROUP_SIZE})
fn main(@builtin(global_invocation_id) id: vec3u) {
  let plan = plans[sieve.batch];
  if (id.x >= plan.count.x + plan.count.y) {
    return;
  }
  let isOneSided = id.x < plan.count.x;
  let index = select(plan.first.y + id.x - plan.count.x, plan.first.x + id.x, isOneSided);
  let slot = slots[index];
  let part = partAt(slot.part);
  let axes = transpose(mat3x3f(part.x.xyz, part.y.xyz, part.z.xyz));
  let placing = mat4x3f(toView(axes[0]), toView(axes[1]), toView(axes[2]), placePoint(part, vec3f(0.0)));
  let facing = select(0.0, 1.0 - 2.0 * f32(part.facts & 1u), isOneSided && sieve.skipsBacks != 0u);
  var mask = 0u;
  for (var element = 0u; element < (slot.materialAndCount & 63u); element++) {
    let first = slot.firstIndex + element * sieve.corners;
    let corners = vec3u(indexAt(slot, first), indexAt(slot, first + sieve.corners / 2u), indexAt(slot, first + sieve.corners - 1u));
    let vertices = slot.firstVertex + (corners & vec3u(~FLAT));
    mask |= u32(mayShow(onScreen(placing, vertices.x), onScreen(placing, vertices.y), onScreen(placing, vertices.z), facing)) << element;
  }
  atomicStore(&sifted[sieve.masksAt + index], mask);
  for (var level = 1u; mask != 0u && level <= ${TALLY_LEVELS}u; level++) {
    atomicAdd(&sifted[nodeOf(index, level)], countOneBits(mask));
  }
}
`;

/**
 * Lists the elements that are left, and writes the arguments of two draws a batch. If the list fills up, the slots
 * after that are drawn whole.
 */
export const LIST_WGSL = /* wgsl */ `
${SIEVE_WGSL}
${ELEMENTS_WGSL}
var<storage, read> sifted: array<u32>;
var<storage, read_write> elements: Elements;
var<storage, read_write> draws: array<vec4u>;
${sumBeforeWgsl('u32', 'countOneBits(sifted[sieve.masksAt + at])', 'sifted[at]')}

// How many slots, from the first, fit in the list.
fn listedSlots(total: u32) -> u32 {
  var high = total;
  var low = select(0u, total, sumBefore(total) <= arrayLength(&elements.list));
  while (high - low > 1u) {
    let middle = (low + high) / 2u;
    if (sumBefore(middle) <= arrayLength(&elements.list)) {
      low = middle;
    } else {
      high = middle;
    }
  }
  return low;
}

fn elementsBefore(slot: u32, listed: u32) -> u32 {
  return sumBefore(min(slot, listed)) + (max(slot, listed) - listed) * ${ELEMENTS_PER_SLOT}u;
}

@compute @workgroup_size(${GROUP_SIZE})
fn main(@builtin(global_invocation_id) id: vec3u) {
  let last = plans[sieve.batch];
  let total = last.first.y + last.count.y;
  if (id.x < (sieve.batch + 1u) * 2u) {
    let plan = plans[id.x / 2u];
    let listed = listedSlots(total);
    let first = elementsBefore(plan.first[id.x & 1u], listed);
    let end = elementsBefore(plan.first[id.x & 1u] + plan.count[id.x & 1u], listed);
    draws[id.x] = vec4u((end - first) * plan.vertices, 1u, first * plan.vertices, 0u);
    if (id.x == 0u) {
      elements.listed = sumBefore(listed);
      elements.firstWholeSlot = listed;
    }
  }
  if (id.x >= total || sifted[sieve.masksAt + id.x] == 0u) {
    return;
  }
  var place = sumBefore(id.x);
  for (var mask = sifted[sieve.masksAt + id.x]; mask != 0u && place < arrayLength(&elements.list); mask &= mask - 1u) {
    elements.list[place] = id.x * ${ELEMENTS_PER_SLOT}u + firstTrailingBit(mask);
    place++;
  }
}
`;
