import { add, addScaled, cross, dot, normalize, scale, subtract, type Vec3 } from '../vec3';
import type { PlacedSkin, Wall } from './placed-skin';

/** A ball that crosses the surface of neither of two solids. */
export interface Ball {
  readonly centre: Vec3;
  readonly radius: number;
  /** What it touches. */
  readonly walls: readonly Wall[];
}

const MOST_MOVES = 24;
const MOST_TRIALS = 5;
/** As a share of the radius: a wall this much further off still touches, and a smaller gain is none. */
const TOUCH = 1e-3;
/** Between walls that part more slowly than this, it has grown as far as it can. */
const LEAST_RATE = 1e-4;
/** Four walls hold a ball. One more may touch it by chance. */
const MOST_WALLS = 5;
const MOST_WALLS_PASSED = 4;
/** As a multiple of the radius. */
const PAST_WALL = 1.05;

/** The direction that leaves all the walls fastest, and how fast. It is as far from one, two or three of them. */
function wayOut(walls: readonly Wall[]): { way: Vec3; rate: number } {
  const best = { way: walls[0].away, rate: -Infinity };
  const consider = (way: Vec3): void => {
    let rate = Infinity;
    for (const { away } of walls) rate = Math.min(rate, dot(away, way));
    if (rate <= best.rate) return;
    best.way = way;
    best.rate = rate;
  };
  for (let first = 0; first < walls.length; first++) {
    const one = walls[first].away;
    consider(one);
    for (let second = 0; second < first; second++) {
      consider(normalize(add(one, walls[second].away)));
      for (let third = 0; third < second; third++) {
        const normal = cross(subtract(walls[second].away, one), subtract(walls[third].away, one));
        consider(normalize(scale(normal, dot(normal, one))));
      }
    }
  }
  return best;
}

/** Rolls away from the walls that it touches, as far as the next wall allows, until it is wedged. */
function growFrom(a: PlacedSkin, b: PlacedSkin, start: Vec3, enough: number): Ball {
  const nearestTo = (point: Vec3, within = Infinity): Wall | null => {
    const onA = a.nearestWall(point, within);
    return b.nearestWall(point, onA?.distance ?? within) ?? onA;
  };
  let centre = start;
  let walls = [nearestTo(start)!];
  let radius = walls[0].distance;
  for (let move = 0, idle = 0; move < MOST_MOVES && idle < 4 && radius < enough * (1 - TOUCH); move++) {
    const { way, rate } = wayOut(walls);
    if (rate < LEAST_RATE) break;
    const hitA = a.hit(centre, way);
    const hitB = b.hit(centre, way, hitA?.distance);
    const hit = hitB ?? hitA;
    if (!hit) break;

    const slope = Math.abs(dot((hitB ? b : a).normalAt(hit.triangle), way));
    const met = [(hitB ? b : a).wallAt(hit.triangle, centre)];
    let step = (hit.distance * slope - radius) / (rate + slope);
    if (!(step > 0)) step = hit.distance / 2;
    const [from, before] = [centre, radius];
    for (let trial = 0; trial < MOST_TRIALS; trial++) {
      const point = addScaled(from, way, step);
      const wall = nearestTo(point)!;
      met.push(wall);
      if (wall.distance > radius) [centre, radius] = [point, wall.distance];
      const lack = before + rate * step - wall.distance;
      if (lack <= TOUCH * wall.distance) break;
      // Back to where this wall would be no nearer than the old ones.
      const back = lack / (rate - dot(wall.away, way));
      step = back > 0 && back < step ? step - back : step / 4;
    }
    idle = radius > before * (1 + TOUCH) ? 0 : idle + 1;
    walls = touching([...met, ...walls], centre, radius * (1 + TOUCH * 4 ** idle));
  }
  return { centre, radius, walls };
}

/**
 * Grows a ball from a point inside both solids, but no further than to `enough`. Where a mesh's shells overlap, it can be
 * wedged by a wall with solid on both sides, so another is grown beyond.
 */
export function growBall(a: PlacedSkin, b: PlacedSkin, start: Vec3, enough: number): Ball {
  let best = growFrom(a, b, start, enough);
  for (let passed = 0; passed < MOST_WALLS_PASSED && best.radius < enough * (1 - TOUCH); passed++) {
    const wedged = best;
    for (const { side, away, distance } of wedged.walls) {
      const beyond = addScaled(wedged.centre, away, -distance * PAST_WALL);
      if (side.skin.shells.length === 1 || !side.holds(beyond) || !(side === a ? b : a).holds(beyond))
        continue;
      const ball = growFrom(a, b, beyond, enough);
      if (ball.radius > best.radius * PAST_WALL) best = ball;
    }
    if (best === wedged) break;
  }
  return best;
}

/** Those of the walls that come within `reach` of a point, nearest first, and one for each direction. */
function touching(walls: readonly Wall[], point: Vec3, reach: number): Wall[] {
  const near: Wall[] = [];
  for (const { side, triangle } of walls) {
    const wall = side.wallAt(triangle, point);
    if (wall.distance <= reach && !near.some(({ away }) => dot(away, wall.away) > 1 - 1e-9)) near.push(wall);
  }
  return near.length > MOST_WALLS
    ? near.sort((one, other) => one.distance - other.distance).slice(0, MOST_WALLS)
    : near;
}
