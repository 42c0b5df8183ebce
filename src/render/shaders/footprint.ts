import { PYRAMID_LEVELS, PYRAMID_WGSL } from './pyramid';

/** Looks for a pixel of the footprint that is no nearer than it, within some cells of one level. */
function searchOf(level: number): string {
  const shift = `vec2u(${2 * level}u)`;
  const verdict =
    level === 0
      ? 'return true;'
      : `let cellLow = vec2u(x, y) << ${shift};
        let cellHigh = cellLow + ${4 ** level - 1}u;
        // The farthest pixel of a cell that lies wholly within the footprint is one of its own.
        if ((all(cellLow >= low) && all(cellHigh <= high)) || showsIn${level - 1}(max(low, cellLow), min(high, cellHigh), depth)) {
          return true;
        }`;
  return /* wgsl */ `
fn showsIn${level}(low: vec2u, high: vec2u, depth: f32) -> bool {
  let first = low >> ${shift};
  let last = high >> ${shift};
  for (var y = first.y; y <= last.y; y++) {
    for (var x = first.x; x <= last.x; x++) {
      if (pyramid[levelStarts[${level}] + y * levelWidths[${level}] + x] <= depth) {
        ${verdict}
      }
    }
  }
  return false;
}`;
}

/** Where a cluster may appear, and whether anything there is left to be seen. It follows `PARTS_WGSL`. */
export const FOOTPRINT_WGSL = /* wgsl */ `
${PYRAMID_WGSL}
var<storage, read> pyramid: array<f32>;
var<private> levelStarts: vec4u;
var<private> levelWidths: vec4u;

// A box and a sphere about one centre, in view space. What they hold lies in both.
struct Extent {
  centre: vec3f,
  halfSides: mat3x3f,
  radius: f32,
};

// No length of the mesh grows by more than this, even if it is sheared.
fn stretchOf(part: Part) -> f32 {
  let rows = mat3x3f(part.x.xyz, part.y.xyz, part.z.xyz);
  let squares = transpose(rows) * rows;
  let sums = abs(squares[0]) + abs(squares[1]) + abs(squares[2]);
  return sqrt(max(sums.x, max(sums.y, sums.z)));
}

fn extentOf(part: Part, centre: vec3f, half: vec3f, radius: f32) -> Extent {
  let axes = transpose(mat3x3f(part.x.xyz, part.y.xyz, part.z.xyz));
  let sides = mat3x3f(toView(axes[0]) * half.x, toView(axes[1]) * half.y, toView(axes[2]) * half.z);
  return Extent(placePoint(part, centre), sides, radius);
}

// How far it reaches along a unit direction, with room for rounding.
fn reachAlong(extent: Extent, direction: vec3f) -> f32 {
  return min(extent.radius, dot(abs(direction * extent.halfSides), vec3f(1.0))) + 2e-6 * (length(extent.centre) + extent.radius);
}

fn nearestOf(extent: Extent) -> f32 {
  return extent.centre.z - reachAlong(extent, vec3f(0.0, 0.0, 1.0));
}

struct Footprint {
  // Pixels, both ends included. There are none if it is out of view, or falls between the samples.
  low: vec2i,
  high: vec2i,
  // Of its nearest point, in view space.
  nearest: f32,
};

fn isEmpty(footprint: Footprint) -> bool {
  return any(footprint.low > footprint.high);
}

fn footprintOf(extent: Extent, margins: vec2f) -> Footprint {
  let nearest = nearestOf(extent);
  let centre = extent.centre;
  let reach = vec2f(reachAlong(extent, vec3f(1.0, 0.0, 0.0)), reachAlong(extent, vec3f(0.0, 1.0, 0.0)));
  var low = centre.xy - reach;
  var high = centre.xy + reach;
  let farthest = 2.0 * centre.z - nearest;
  if (frame.orthographic == 0.0) {
    // Of the points that appear at a slope beyond the centre's, none lies further than this from its line of sight.
    let front = max(nearest, frame.near);
    let slope = centre.xy / max(centre.z, front);
    let aside = centre.xy - slope * centre.z;
    let across = vec3f(1.0, 0.0, -slope.x);
    let upward = vec3f(0.0, 1.0, -slope.y);
    let spread = vec2f(reachAlong(extent, normalize(across)) * length(across), reachAlong(extent, normalize(upward)) * length(upward));
    let back = max(farthest, front);
    low = max(slope + min((aside - spread) / front, (aside - spread) / back), min(low / front, low / back));
    high = min(slope + max((aside + spread) / front, (aside + spread) / back), max(high / front, high / back));
  }
  let slack = margins.x;
  let first = ceil(clamp(low / frame.pixelScale + frame.size / 2.0 - 0.5 - slack, vec2f(0.0), frame.size));
  let last = floor(clamp(high / frame.pixelScale + frame.size / 2.0 - 0.5 + slack, vec2f(-1.0), frame.size - 1.0));
  return Footprint(vec2i(first), select(vec2i(last), vec2i(-1), farthest < frame.near), nearest - margins.y * abs(pixelSizeAt(nearest)));
}

fn depthOf(footprint: Footprint) -> f32 {
  let clip = toClip(vec3f(0.0, 0.0, max(footprint.nearest, frame.near)));
  return clip.z / clip.w + select(0.0, 1e-6, frame.orthographic > 0.0);
}

${Array.from({ length: PYRAMID_LEVELS }, (_, level) => searchOf(level)).join('\n')}

fn canShow(footprint: Footprint) -> bool {
  let size = vec2u(frame.size);
  levelWidths = vec4u(size.x, levelSize(size, 1u).x, levelSize(size, 2u).x, levelSize(size, 3u).x);
  levelStarts = vec4u(0u, levelStart(size, 1u), levelStart(size, 2u), levelStart(size, 3u));
  return showsIn${PYRAMID_LEVELS - 1}(vec2u(footprint.low), vec2u(footprint.high), depthOf(footprint));
}

// Whether it shows at any of five spread pixels, and so is likely to hide others in the next frame too.
fn isProminent(footprint: Footprint) -> bool {
  let depth = depthOf(footprint);
  let middle = (footprint.low + footprint.high) / 2;
  let step = (footprint.high - footprint.low + 2) / 4;
  var shown = 0u;
  for (var probe = 0; probe < 5; probe++) {
    let at = middle + select(vec2i((probe & 1) * 2 - 1, (probe & 2) - 1) * step, vec2i(0), probe == 4);
    shown += u32(pyramid[u32(at.y) * u32(frame.size.x) + u32(at.x)] <= depth);
  }
  return shown > 0u;
}
`;
