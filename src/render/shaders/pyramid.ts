import { GHOST_ALPHA } from './highlight';

/** Each level has a quarter of the last one's width and height. */
export const PYRAMID_LEVELS = 4;

/** The pyramid holds the farthest depth of each cell, level after level and row after row from the bottom. */
export const PYRAMID_WGSL = /* wgsl */ `
fn levelSize(size: vec2u, level: u32) -> vec2u {
  return (size + (1u << (2u * level)) - 1u) >> vec2u(2u * level);
}

fn levelStart(size: vec2u, level: u32) -> u32 {
  var start = 0u;
  for (var below = 0u; below < level; below++) {
    start += levelSize(size, below).x * levelSize(size, below).y;
  }
  return start;
}
`;

/** What hides things: the scene's depth, or any pixel of the selection's layer that is already drawn. */
export type Occluders = 'depth' | 'multisampled' | 'coverage';

const SOURCES: Record<Occluders, readonly [type: string, depth: string]> = {
  depth: ['texture_depth_2d', 'textureLoad(source, at, 0)'],
  multisampled: [
    'texture_depth_multisampled_2d',
    'min(min(textureLoad(source, at, 0), textureLoad(source, at, 1)), min(textureLoad(source, at, 2), textureLoad(source, at, 3)))',
  ],
  coverage: ['texture_2d<f32>', `select(0.0, 2.0, textureLoad(source, at, 0).a > ${GHOST_ALPHA - 0.01})`],
};

/** Fills the cells of one level, from the four by four that each covers. */
function reduceShader(declarations: string, level: string, size: string, depthOf: string): string {
  return /* wgsl */ `
${PYRAMID_WGSL}
${declarations}
var<storage, read_write> pyramid: array<f32>;

@compute @workgroup_size(8, 8)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let size = ${size};
  let finer = levelSize(size, ${level} - 1u);
  let finerStart = levelStart(size, ${level} - 1u);
  let own = levelSize(size, ${level});
  if (any(id.xy >= own)) {
    return;
  }
  var farthest = 2.0;
  for (var corner = 0u; corner < 16u; corner++) {
    let at = min(id.xy * 4u + vec2u(corner & 3u, corner >> 2u), finer - 1u);
    let below = finerStart + at.y * finer.x + at.x;
    ${depthOf}
    farthest = min(farthest, depth);
  }
  pyramid[finerStart + finer.x * finer.y + id.y * own.x + id.x] = farthest;
}
`;
}

/** Also copies the pixels themselves, as level 0. */
export function firstLevelShader(occluders: Occluders): string {
  const [type, depth] = SOURCES[occluders];
  return reduceShader(
    `var source: ${type};`,
    '1u',
    'textureDimensions(source)',
    `let depth = ${depth};\n    pyramid[below] = depth;`,
  );
}

export const NEXT_LEVEL_WGSL = reduceShader(
  'var<uniform> sizeAndLevel: vec4u;',
  'sizeAndLevel.z',
  'sizeAndLevel.xy',
  'let depth = pyramid[below];',
);
