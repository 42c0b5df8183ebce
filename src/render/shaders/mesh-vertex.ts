import { PAINT_SIZE } from '../../model/mesh';
import { ELEMENTS_PER_SLOT, INDICES_PER_ELEMENT, VERTICES_PER_ELEMENT, type DrawKind } from '../batch';
import { FRAME_WGSL } from './frame';

/** What distinguishes the shaders of one pass from each other. */
export interface MeshVariant {
  readonly kind: DrawKind;
  /** Has texture coordinates and vertex colours. */
  readonly painted: boolean;
  /** May discard fragments, which costs early depth tests, so only such batches get the rule. */
  readonly cutsOut: boolean;
}

export function meshVaryings({ painted }: MeshVariant): string {
  return /* wgsl */ `
varying viewPoint: vec3f;
varying viewNormal: vec3f;
flat varying partAndMaterial: vec2u;
${painted ? 'varying coordinates: vec4f;\nvarying tint: vec4f;' : ''}
`;
}

/** Per kind: sets `vertex`, `point` and `clip` for one corner of the element whose indices begin at `first`. */
const PLACE_CORNER: Record<DrawKind, string> = {
  triangles: /* wgsl */ `
    // A mirrored part is wound the other way, which swapping two corners undoes.
    let vertex = slot.firstVertex + indices[first + select(corner, 2u - corner, part.mirrored > 0.0)];
    let point = placed(part, vertex);
    let clip = toClip(point);`,
  edges: /* wgsl */ `
    let vertex = slot.firstVertex + indices[first + corner];
    let point = lifted(placed(part, vertex), frame.edgeLift);
    let clip = toClip(point);`,
  lines: /* wgsl */ `
    let ends = slot.firstVertex + vec2u(indices[first], indices[first + 1u]);
    let vertex = select(ends.x, ends.y, quadCorner(corner).x > 0.0);
    let point = placed(part, vertex);
    let clip = bandCorner(lifted(placed(part, ends.x), 2.0), lifted(placed(part, ends.y), 2.0), quadCorner(corner), 0.625 * frame.pixelRatio);`,
  points: /* wgsl */ `
    let vertex = slot.firstVertex + indices[first];
    let point = lifted(placed(part, vertex), 2.0);
    let clip = bandCorner(point, point, quadCorner(corner), 2.0 * frame.pixelRatio);`,
};

/**
 * The one vertex stage of the visible, highlight and pick passes. It has no vertex buffers: the vertex's
 * number selects a slot of the draw list, and the slot names a part and a run of its mesh's elements.
 */
export function meshVertexShader(variant: MeshVariant): string {
  const perElement = VERTICES_PER_ELEMENT[variant.kind];
  return /* wgsl */ `
#define VERTEXOUTPUT_INVARIANT
${FRAME_WGSL}
${meshVaryings(variant)}
struct Slot {
  part: u32,
  firstIndex: u32,
  firstVertex: u32,
  materialAndCount: u32,
};
// Each row of the placement ends in the high part of its translation.
struct Part {
  x: vec4f,
  y: vec4f,
  z: vec4f,
  translationLow: vec3f,
  mirrored: f32,
};
var<storage, read> slots: array<Slot>;
var<storage, read> parts: array<Part>;
var<storage, read> indices: array<u32>;
var<storage, read> positions: array<f32>;
var<storage, read> normals: array<u32>;
${variant.painted ? 'var<storage, read> paint: array<vec4f>;' : ''}

fn placed(part: Part, vertex: u32) -> vec3f {
  let local = vec3f(positions[vertex * 3u], positions[vertex * 3u + 1u], positions[vertex * 3u + 2u]);
  let origin = fromEye(vec3f(part.x.w, part.y.w, part.z.w), part.translationLow);
  return toView(origin + vec3f(dot(part.x.xyz, local), dot(part.y.xyz, local), dot(part.z.xyz, local)));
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
  let slot = slots[input.vertexIndex / ${perElement * ELEMENTS_PER_SLOT}u];
  let element = (input.vertexIndex / ${perElement}u) % ${ELEMENTS_PER_SLOT}u;
  vertexOutputs.position = NOWHERE;
  if (element < (slot.materialAndCount & 255u)) {
    let part = parts[slot.part];
    let corner = input.vertexIndex % ${perElement}u;
    let first = slot.firstIndex + element * ${INDICES_PER_ELEMENT[variant.kind]}u;
    ${PLACE_CORNER[variant.kind]}
    vertexOutputs.position = clip;
    vertexOutputs.viewPoint = point;
    vertexOutputs.partAndMaterial = vec2u(slot.part, slot.materialAndCount >> 8u);
    ${variant.kind === 'triangles' ? 'vertexOutputs.viewNormal = placedNormal(part, vertex);' : ''}
    ${variant.painted ? `vertexOutputs.coordinates = paint[vertex * ${PAINT_SIZE / 4}u];` : ''}
    ${variant.painted ? `vertexOutputs.tint = paint[vertex * ${PAINT_SIZE / 4}u + 1u];` : ''}
  }
}
`;
}
