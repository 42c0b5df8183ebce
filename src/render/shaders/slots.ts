import { SLOT_FLAGS } from '../batch';

/** A slot, and the geometry that it names. */
export const SLOTS_WGSL = /* wgsl */ `
struct Slot {
  part: u32,
  firstIndex: u32,
  firstVertex: u32,
  materialAndCount: u32,
};
var<storage, read> slots: array<Slot>;
var<storage, read> indices: array<u32>;
var<storage, read> positions: array<f32>;

const FLAT = 0x80000000u;

// Only levels of detail set FLAT, which says that the vertex's normal does not suit this triangle.
fn indexAt(slot: Slot, at: u32) -> u32 {
  let isWide = (slot.materialAndCount & ${SLOT_FLAGS.wide}u) != 0u;
  let word = indices[select(at >> 1u, at, isWide)];
  let half = word >> ((at & 1u) * 16u);
  return select((half & 0x7fffu) | ((half & 0x8000u) << 16u), word, isWide);
}

fn positionOf(vertex: u32) -> vec3f {
  return vec3f(positions[vertex * 3u], positions[vertex * 3u + 1u], positions[vertex * 3u + 2u]);
}
`;

export const ELEMENTS_WGSL = /* wgsl */ `
// The elements that culling has left, each as its slot and its place there. Any that follow are those of whole slots.
struct Elements {
  listed: u32,
  firstWholeSlot: u32,
  list: array<u32>,
};`;
