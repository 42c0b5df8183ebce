import { PAINT_SIZE } from '../../model/mesh';
import {
  ELEMENTS_PER_SLOT,
  INDICES_PER_ELEMENT,
  SLOT_FLAGS,
  VERTICES_PER_ELEMENT,
  type DrawKind,
} from '../batch';
import { SQUARE_TO_LINEAR } from '../gpu-records';
import { FRAME_WGSL } from './frame';
import { PARTS_WGSL } from './parts';
import { ELEMENTS_WGSL, SLOTS_WGSL } from './slots';

/** What distinguishes the shaders of one pass from each other. */
export interface MeshVariant {
  readonly kind: DrawKind;
  /** Has texture coordinates and vertex colours. */
  readonly painted: boolean;
  /** May discard fragments, which costs early depth tests, so only such batches get the rule. */
  readonly cutsOut: boolean;
  /** With a section: what is kept of the mesh, the caps that close it, or their outline. */
  readonly cut?: 'kept' | 'caps' | 'outline';
}

export function meshVaryings({ kind, painted, cut }: MeshVariant): string {
  return /* wgsl */ `
varying viewPoint: vec3f;
varying viewNormal: vec3f;
flat varying partAndMaterial: vec2u;
${kind === 'edges' ? 'varying strength: f32;' : ''}
${cut === 'caps' ? 'flat varying solid: u32;' : ''}
${painted ? 'varying coordinates: vec4f;\nvarying tint: vec4f;' : ''}
`;
}

/** Per kind: sets `vertex`, `point` and `clip` for one corner of the element whose indices begin at `first`. */
const PLACE_CORNER: Record<DrawKind, string> = {
  triangles: /* wgsl */ `
    // A mirrored part is wound the other way, which swapping two corners undoes.
    let index = indexAt(slot, first + select(corner, 2u - corner, (part.facts & 1u) != 0u));
    let vertex = slot.firstVertex + (index & ~FLAT);
    let point = placed(part, vertex);
    let clip = toClip(lifted(point, riseOf(slot)));`,
  edges: /* wgsl */ `
    let vertex = slot.firstVertex + indexAt(slot, first + corner);
    let point = lifted(placed(part, vertex), frame.edgeLift + riseOf(slot));
    let clip = toClip(point);`,
  lines: /* wgsl */ `
    let ends = slot.firstVertex + vec2u(indexAt(slot, first), indexAt(slot, first + 1u));
    let vertex = select(ends.x, ends.y, quadCorner(corner).x > 0.0);
    let point = placed(part, vertex);
    let clip = bandCorner(lifted(placed(part, ends.x), 2.0), lifted(placed(part, ends.y), 2.0), quadCorner(corner), 0.625 * frame.pixelRatio);`,
  points: /* wgsl */ `
    let vertex = slot.firstVertex + indexAt(slot, first);
    let point = lifted(placed(part, vertex), 2.0);
    let clip = bandCorner(point, point, quadCorner(corner), 2.0 * frame.pixelRatio);`,
};

/** The same for an end of the line along which one of the section's planes crosses a triangle. Each plane is an instance. */
const PLACE_ON_CUT = /* wgsl */ `
    let cut = frame.cuts[input.instanceIndex];
    let ends = slot.firstVertex + vec3u(indexAt(slot, first), indexAt(slot, first + 1u), indexAt(slot, first + 2u));
    let points = array(placed(part, ends.x), placed(part, ends.y), placed(part, ends.z));
    let heights = vec3f(heightOver(cut, points[0]), heightOver(cut, points[1]), heightOver(cut, points[2]));
    let kept = heights >= vec3f(0.0);
    let alone = select(select(0u, 1u, kept.x == kept.z), 2u, kept.x == kept.y);
    let other = (alone + 1u + corner) % 3u;
    let onCut = mix(points[alone], points[other], heights[alone] / (heights[alone] - heights[other]));
    let point = onCut + cut.xyz * 0.05 * pixelSizeAt(onCut.z);
    let lift = 1.0 / max(abs(dot(cut.xyz, towardEye(point))), 0.15);
    let clip = select(toClip(lifted(point, lift)), NOWHERE, all(kept) || !any(kept));`;

/**
 * The one vertex stage of the visible, highlight and pick passes. It has no vertex buffers: the vertex's
 * number selects a slot of the draw list, and the slot names a part and a run of its mesh's elements.
 */
export function meshVertexShader(variant: MeshVariant): string {
  const perElement = VERTICES_PER_ELEMENT[variant.kind];
  const isOutline = variant.cut === 'outline';
  return /* wgsl */ `
#define VERTEXOUTPUT_INVARIANT
${FRAME_WGSL}
${meshVaryings(variant)}
${PARTS_WGSL}
${SLOTS_WGSL}
${ELEMENTS_WGSL}
var<storage, read> elements: Elements;
var<storage, read> normals: array<u32>;
${variant.painted ? 'var<storage, read> paint: array<vec4f>;' : ''}

// A highlight in full detail must rise above its own simplified surface. In pixels.
fn riseOf(slot: Slot) -> f32 {
  return select(0.0, 2.0 * frame.detail, (slot.materialAndCount & ${SLOT_FLAGS.exact}u) != 0u);
}

fn placed(part: Part, vertex: u32) -> vec3f {
  return placePoint(part, positionOf(vertex));
}

// Zero for a vertex with no normal. Cofactors keep a normal square to a stretched surface.
fn placedNormal(part: Part, vertex: u32) -> vec3f {
  let bits = normals[vertex];
  let local = vec3f((vec3u(bits) >> vec3u(0u, 10u, 20u)) & vec3u(1023u)) - 512.0;
  let x = dot(cross(part.y.xyz, part.z.xyz), local);
  let y = dot(cross(part.z.xyz, part.x.xyz), local);
  let z = dot(cross(part.x.xyz, part.y.xyz), local);
  let largest = max(abs(x), max(abs(y), abs(z)));
  return select(normalize(toView(vec3f(x, y, z) / largest)), vec3f(0.0), bits == 0u || largest == 0.0);
}

@vertex
fn main(input: VertexInputs) -> FragmentInputs {
  let turn = input.vertexIndex / ${perElement}u;
  var entry = elements.firstWholeSlot * ${ELEMENTS_PER_SLOT}u + turn - elements.listed;
  if (turn < elements.listed) {
    entry = elements.list[turn];
  }
  let slot = slots[entry / ${ELEMENTS_PER_SLOT}u];
  let element = entry % ${ELEMENTS_PER_SLOT}u;
  vertexOutputs.position = NOWHERE;
  if (element < (slot.materialAndCount & 63u)) {
    let part = partAt(slot.part);
    let corner = input.vertexIndex % ${perElement}u;
    let first = slot.firstIndex + element * ${INDICES_PER_ELEMENT[isOutline ? 'triangles' : variant.kind]}u;
    ${isOutline ? PLACE_ON_CUT : PLACE_CORNER[variant.kind]}
    vertexOutputs.position = clip;
    vertexOutputs.viewPoint = point;
    vertexOutputs.partAndMaterial = vec2u(slot.part, slot.materialAndCount >> 8u);
    ${variant.kind === 'triangles' ? 'vertexOutputs.viewNormal = select(placedNormal(part, vertex), vec3f(0.0), (index & FLAT) != 0u);' : ''}
    ${variant.kind === 'edges' ? 'vertexOutputs.strength = edgeStrength(part, point.z);' : ''}
    ${variant.cut === 'caps' ? 'vertexOutputs.solid = (part.facts >> 1u) & 0x1fffffu;' : ''}
    ${variant.painted ? `vertexOutputs.coordinates = paint[vertex * ${PAINT_SIZE / 4}u];` : ''}
    ${variant.painted ? `vertexOutputs.tint = pow(max(paint[vertex * ${PAINT_SIZE / 4}u + 1u], vec4f(1e-9)), vec4f(vec3f(${1 / SQUARE_TO_LINEAR}), 1.0));` : ''}
  }
}
`;
}
