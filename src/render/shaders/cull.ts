import { ELEMENTS_PER_SLOT } from '../batch';
import { IS_CLOSED, IS_WIRE } from '../culling/cluster-table';
import { FOOTPRINT_WGSL } from './footprint';
import { FRAME_WGSL } from './frame';
import { PARTS_WGSL } from './parts';
import { nodeWgsl, sumBeforeWgsl, TALLY_LEVELS } from './tally';

/** What one run of the first kernel does with each item. A frame takes `recall` or `start`, any number of `rank` and `peel`, and `finish`. */
export const STEPS = {
  /** Draws what was prominent in the last frame. */
  recall: 0,
  /** `rank` for a frame that has drawn nothing yet. */
  start: 1,
  /** Drops what is now hidden, and finds the front of the rest in each cell of the view. */
  rank: 2,
  /** Draws what is at those fronts. */
  peel: 3,
  /** Draws all that is left and can show. */
  finish: 4,
  /** The same, but leaves what is remembered as it is. */
  finishQuietly: 5,
  /** Draws all that can show, in one step. */
  once: 6,
} as const;

export const SUBSETS = { all: 0, selected: 1, unselected: 2 } as const;
/** Any other subset is the rows that have one of some roles, whose bits lie above these. */
export const SUBSET_BITS = 2;

export const GROUP_SIZE = 64;
export const FRONT_CELLS = 2 ** 18;

const ITEMS_WGSL = /* wgsl */ `
struct Cluster {
  centre: vec3f,
  radius: f32,
  half: vec3f,
  // The row that has the bounds of its whole mesh.
  whole: u32,
  coarser: u32,
  error: f32,
  countAndShape: u32,
  firstIndex: u32,
  firstVertex: u32,
  materialAndFlags: u32,
};
// One cluster of one part.
struct Item {
  part: u32,
  cluster: u32,
  // The cluster that is drawn for it, which may be of a coarser level.
  chosen: u32,
  // The count of its slots in this step, and flags.
  marks: u32,
};
const SLOT_COUNT = 0xffu;
const TWO_SIDED = 0x100u;
const SETTLED = 0x200u;
const PROMINENT = 0x400u;

struct Job {
  step: u32,
  subset: u32,
  // Where the flags of the selection start, after those of hiding; in words. The roles follow.
  selectedAt: u32,
  itemCount: u32,
};
var<uniform> job: Job;
var<storage, read> clusters: array<Cluster>;

// A node of the tally is two words: the slots under it that skip back faces, and those that do not.
${nodeWgsl('job.itemCount')}
`;

/** Where a batch's slots lie: those that skip back faces, and those that do not. */
export const PLAN_WGSL = /* wgsl */ `
struct Plan {
  // The sizes of two dispatches: over its own slots, and over all up to its last.
  ownGroups: vec3u,
  vertices: u32,
  allGroups: vec3u,
  first: vec2u,
  count: vec2u,
};`;
export const [PLAN_BYTES, ALL_GROUPS_AT] = [48, 16];

/** Decides what is drawn of each item, and counts its slots. */
export const CHOOSE_WGSL = /* wgsl */ `
${FRAME_WGSL}
${PARTS_WGSL}
${FOOTPRINT_WGSL}
${ITEMS_WGSL}
var<storage, read_write> items: array<Item>;
var<storage, read> states: array<u32>;
var<storage, read_write> tally: array<atomic<u32>>;
var<storage, read_write> fronts: array<atomic<u32>>;

fn flagOf(part: u32, start: u32, bits: u32) -> bool {
  return ((states[start + (part >> 2u)] >> ((part & 3u) * 8u)) & bits) != 0u;
}

fn isWanted(part: u32) -> bool {
  let roles = job.subset >> ${SUBSET_BITS}u;
  if (roles != 0u) {
    return !flagOf(part, 0u, 1u) && flagOf(part, 2u * job.selectedAt, roles);
  }
  return !flagOf(part, 0u, 1u) && (job.subset == ${SUBSETS.all}u || flagOf(part, job.selectedAt, 1u) == (job.subset == ${SUBSETS.selected}u));
}

// The least height above the section's planes: of its highest point, and of its lowest.
fn heightsOf(extent: Extent) -> vec2f {
  var least = vec2f(1.0);
  for (var at = 0u; at < u32(frame.cutCount); at++) {
    least = min(least, heightOver(frame.cuts[at], extent.centre) + vec2f(1.0, -1.0) * (reachAlong(extent, frame.cuts[at].xyz) + 1e-5 * extent.radius));
  }
  return least;
}

// Items compete with those of about their own size. Cells may share a word, which only costs a little speed.
fn frontCell(footprint: Footprint) -> u32 {
  let size = vec2u(footprint.high - footprint.low + 1);
  let level = firstLeadingBit(max(size.x, size.y));
  let cell = vec2u(footprint.low + footprint.high) >> vec2u(level + 1u);
  return (cell.y * 613u + cell.x + level * 0x9e3779b1u) % ${FRONT_CELLS}u;
}

// Returns its new marks.
fn consider(index: u32, item: Item) -> u32 {
  let step = job.step;
  let remembers = step == ${STEPS.finish}u;
  let isOpening = step <= ${STEPS.start}u || step == ${STEPS.once}u;
  let known = item.marks & select(SETTLED | PROMINENT, PROMINENT, isOpening);
  let isSettled = (known & SETTLED) != 0u;
  let dropped = select(known, 0u, remembers) | SETTLED;
  if ((step == ${STEPS.recall}u && known == 0u) || (isSettled && !remembers)) {
    return known;
  }
  if (!isWanted(item.part)) {
    return dropped;
  }

  let part = partAt(item.part);
  let stretch = stretchOf(part);
  var chosen = item.cluster;
  let bounds = &clusters[clusters[chosen].whole];
  let whole = extentOf(part, (*bounds).centre, (*bounds).half, (*bounds).radius * stretch);
  // All the clusters of a mesh take the same level, so there are no cracks between them. Caps fit only full detail.
  let isCut = heightsOf(whole).y < 0.0;
  let allowed = select(frame.detail * pixelSizeAt(max(nearestOf(whole), 0.0)), 0.0, isCut);
  while (allowed > 0.0 && clusters[chosen].coarser != 0u && clusters[clusters[chosen].coarser].error * stretch <= allowed) {
    chosen = clusters[chosen].coarser;
  }
  let cluster = &clusters[chosen];
  let shape = (*cluster).countAndShape;
  var extent = whole;
  if (chosen != (*cluster).whole) {
    extent = extentOf(part, (*cluster).centre, (*cluster).half, (*cluster).radius * stretch);
  }
  let footprint = footprintOf(extent, marginsOf((shape >> 16u) & 3u, (shape & ${IS_WIRE}u) != 0u));
  let isFaded = (shape & ${IS_WIRE}u) == 0u && ((shape >> 16u) & 3u) == 2u && edgeStrength(part, footprint.nearest) == 0.0;
  if ((shape & 0xffffu) == 0u || isFaded || isEmpty(footprint) || heightsOf(extent).x < 0.0) {
    return dropped;
  }

  var marks = dropped;
  if (remembers && isProminent(footprint)) {
    marks |= PROMINENT;
  } else if (!isSettled && step != ${STEPS.recall}u && step != ${STEPS.start}u && step != ${STEPS.peel}u && !canShow(footprint)) {
    return dropped;
  }
  if (isSettled) {
    return marks;
  }
  if (step >= ${STEPS.start}u && step <= ${STEPS.peel}u) {
    // The bits of positive floats have their order, so the nearest has the greatest complement.
    let distance = max(footprint.nearest - frame.near, 0.0);
    let front = &fronts[frontCell(footprint)];
    if (step != ${STEPS.peel}u) {
      atomicMax(front, ~bitcast<u32>(distance));
      return known;
    }
    if (distance > bitcast<f32>(~atomicLoad(front)) + 4.0 * extent.radius) {
      return known;
    }
  }

  // A solid shows its inside where the eye is in it, or a section opens it.
  let isTwoSided = (shape & ${IS_CLOSED}u) == 0u || nearestOf(whole) <= frame.near || isCut;
  let slots = ((shape & 0xffffu) + ${ELEMENTS_PER_SLOT - 1}u) / ${ELEMENTS_PER_SLOT}u;
  for (var level = 1u; level <= ${TALLY_LEVELS}u; level++) {
    atomicAdd(&tally[nodeOf(index, level) * 2u + u32(isTwoSided)], slots);
  }
  items[index].chosen = chosen;
  return marks | slots | select(0u, TWO_SIDED, isTwoSided);
}

@compute @workgroup_size(${GROUP_SIZE})
fn main(@builtin(global_invocation_id) id: vec3u) {
  if (id.x < job.itemCount) {
    items[id.x].marks = consider(id.x, items[id.x]);
  }
}
`;

/** Writes the slots of what was chosen, and each batch's plan. */
export const EMIT_WGSL = /* wgsl */ `
${ITEMS_WGSL}
${PLAN_WGSL}
var<storage, read> items: array<Item>;
var<storage, read> tally: array<vec2u>;
// Per batch: its first item, the item after its last, and the vertices of an element.
var<storage, read> batches: array<vec4u>;
var<storage, read_write> slots: array<vec4u>;
var<storage, read_write> plans: array<Plan>;

fn slotsOf(marks: u32) -> vec2u {
  return (marks & SLOT_COUNT) * select(vec2u(1u, 0u), vec2u(0u, 1u), (marks & TWO_SIDED) != 0u);
}
${sumBeforeWgsl('vec2u', 'slotsOf(items[at].marks)', 'tally[at]')}

// The two-sided slots follow all the others.
fn placesOf(index: u32) -> vec2u {
  var oneSided = 0u;
  for (var node = nodeOf(0u, ${TALLY_LEVELS}u); node <= nodeOf(job.itemCount, ${TALLY_LEVELS}u); node++) {
    oneSided += tally[node].x;
  }
  return sumBefore(index) + vec2u(0u, oneSided);
}

fn groupsFor(threads: u32) -> vec3u {
  return vec3u((threads + ${GROUP_SIZE - 1}u) / ${GROUP_SIZE}u, 1u, 1u);
}

@compute @workgroup_size(${GROUP_SIZE})
fn main(@builtin(global_invocation_id) id: vec3u) {
  if (id.x < arrayLength(&batches)) {
    let batch = batches[id.x];
    let first = placesOf(batch.x);
    let count = placesOf(batch.y) - first;
    plans[id.x] = Plan(groupsFor(count.x + count.y), batch.z, groupsFor(max(first.y + count.y, id.x * 2u + 2u)), first, count);
  }
  if (id.x >= job.itemCount || (items[id.x].marks & SLOT_COUNT) == 0u) {
    return;
  }
  let item = items[id.x];
  let cluster = clusters[item.chosen];
  var place = placesOf(id.x)[u32((item.marks & TWO_SIDED) != 0u)];
  let count = cluster.countAndShape & 0xffffu;
  for (var done = 0u; done < count; done += ${ELEMENTS_PER_SLOT}u) {
    let firstIndex = cluster.firstIndex + done * ((cluster.countAndShape >> 16u) & 3u);
    slots[place] = vec4u(item.part, firstIndex, cluster.firstVertex, cluster.materialAndFlags | min(count - done, ${ELEMENTS_PER_SLOT}u));
    place++;
  }
}
`;
