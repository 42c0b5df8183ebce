import { multiply, transformPoint, type Affine } from '../../geometry/affine';
import { diagonal, placeBox } from '../../geometry/box';
import { meetingOf, type Meeting } from '../../geometry/interference/meeting';
import type { Skin } from '../../geometry/interference/skin';
import { rigidInverse } from '../../geometry/rigid';
import { distance, type Vec3 } from '../../geometry/vec3';
import type { Model } from '../../model/model';
import { atOnce } from '../../model/steps';
import { Arrangements } from './arrangements';
import { worstFirst, type Clash, type ClashProgress, type ClashRequest } from './clash';
import { LEAST_NOISE, nearParts, type Share } from './near-parts';
import { gatheringScene, type ClashScene } from './scene';
import { Shapes } from './shapes';

const REPORT_EVERY_MS = 30;
const MOST_REMEMBERED = 200_000;
/** However large the model, a part is never lost in the noise: that is at most this share of its size. */
const MOST_NOISE = 1e-3;

/** The worst meeting of any body of one part with any of another. It is `inside` or `duplicate` only if all of them are. */
function meetingOfParts(
  one: readonly Skin[],
  other: readonly Skin[],
  placement: Affine,
  scene: ClashScene,
): Meeting | null {
  let worst: Meeting | null = null;
  const [insideA, insideB, twins] = [new Set<Skin>(), new Set<Skin>(), new Set<Skin>()];
  for (const a of one) {
    for (const b of other) {
      const smaller = Math.min(diagonal(a.box), diagonal(b.box));
      const noise = a.noise + b.noise + Math.min(LEAST_NOISE + scene.drift, MOST_NOISE * smaller);
      const within = Math.min(scene.clearance, worst ? worst.distance + noise : Infinity);
      const found = meetingOf(a, b, placement, {
        noise,
        tolerance: Math.max(noise, scene.tolerance),
        within,
      });
      if (!found) continue;
      if (found.relation === 'duplicate') twins.add(a).add(b);
      if (found.relation === 'duplicate' || found.relation === 'a inside') insideA.add(a);
      if (found.relation === 'duplicate' || found.relation === 'b inside') insideB.add(b);
      if (
        !worst ||
        found.distance < worst.distance ||
        (worst.relation === 'touching' && found.relation === 'duplicate')
      )
        worst = found;
    }
  }
  if (!worst || worst.relation === 'apart' || worst.relation === 'touching') return worst;
  const isDuplicate = [...one, ...other].every((skin) => twins.has(skin));
  const inner = insideA.size === one.length ? 'a inside' : insideB.size === other.length ? 'b inside' : null;
  return { ...worst, relation: isDuplicate ? 'duplicate' : (inner ?? 'overlap') };
}

function clashOf(meeting: Meeting, a: number, b: number, frame: Affine, slip: Vec3 | null): Clash {
  const { relation } = meeting;
  const [onA, onB] = [transformPoint(frame, meeting.a), transformPoint(frame, slip ?? meeting.b)];
  const isSwapped = relation === 'b inside';
  const isClash = relation !== 'apart' && relation !== 'touching';
  return {
    a: isSwapped ? b : a,
    b: isSwapped ? a : b,
    kind: isClash ? 'clash' : relation === 'apart' ? 'clearance' : 'contact',
    cause: !isClash ? null : relation === 'overlap' || relation === 'duplicate' ? relation : 'inside',
    distance: slip ? distance(meeting.a, slip) : meeting.distance,
    points: isSwapped ? [onB, onA] : [onA, onB],
    box: placeBox(meeting.box, frame),
  };
}

/** Checks a scene, or one share of it. Two shapes in one arrangement are worked out once, however often it recurs. */
export function* checkScene(scene: ClashScene, share: Share = { index: 0, of: 1 }): Generator<ClashProgress> {
  const pairs = nearParts(scene, share);
  const total = pairs.length / 2;
  const shapes = new Shapes(scene);
  const known = new Arrangements<{ meeting: Meeting; onB: Vec3 } | null>(MOST_REMEMBERED);
  const step = (LEAST_NOISE + scene.drift) / 2;
  let found: Clash[] = [];
  let due = 0;
  let hasWorked = true;
  for (let done = 0; done < total; done++) {
    if ((hasWorked || done % 256 === 0) && performance.now() >= due) {
      yield { found, done, total };
      [found, due] = [[], performance.now() + REPORT_EVERY_MS];
    }
    hasWorked = false;
    const [a, b] = [shapes.of(pairs[done * 2]), shapes.of(pairs[done * 2 + 1])];
    const placement = multiply(rigidInverse(a.frame), b.frame);
    const answer = known.get(a.shape.id, b.shape.id, placement, step / (b.shape.size || 1), step, () => {
      hasWorked = true;
      const meeting = meetingOfParts(shapes.skinsOf(a.shape), shapes.skinsOf(b.shape), placement, scene);
      return meeting && { meeting, onB: transformPoint(rigidInverse(placement), meeting.b) };
    });
    if (!answer) continue;
    // A gap is taken again between its two points, since this arrangement may differ from the first by rounding.
    const slip = answer.meeting.relation === 'apart' ? transformPoint(placement, answer.onB) : null;
    const { id } = scene.parts;
    found.push(clashOf(answer.meeting, id[pairs[done * 2]], id[pairs[done * 2 + 1]], a.frame, slip));
  }
  yield { found, done: total, total };
}

/** All at once, worst first. */
export function findClashes(model: Model, request: ClashRequest = {}): Clash[] {
  return Array.from(checkScene(atOnce(gatheringScene(model, request))), ({ found }) => found)
    .flat()
    .sort(worstFirst);
}
