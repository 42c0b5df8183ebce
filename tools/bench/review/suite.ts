import type { Bench } from '../bench';
import { coveredPixels } from '../gltf/scaling';
import { LARGE_FACTOR } from '../gltf/scenes/catalogue';
import { plant } from '../gltf/scenes/plant';
import { inSession, serveScene, type Session } from '../gltf/session';
import { PARTSCOPE } from '../gltf/viewers';
import { medians } from '../median';
import type { Options } from '../options';
import type { View } from '../protocol';
import type { Suite } from '../suite';
import { STILL_AZIMUTH, viewOfCorner, viewOfWhole } from '../view';
import type { Drag } from './protocol';
import {
  formatReviewReport,
  judgeReview,
  type DragResult,
  type ReviewReport,
  type SnapResult,
} from './report';

const SNAPS = 40;
const DRAG_STEPS = 6;

/** Snaps, cuts, explodes and lists a generated plant. */
async function run(bench: Bench, { parts }: Options): Promise<ReviewReport> {
  console.error('Measuring the review tools...');
  const scene = plant(parts * LARGE_FACTOR);
  await serveScene(bench, scene);
  const wholeView = viewOfWhole(scene.bounds, STILL_AZIMUTH);

  const results = await inSession(bench, PARTSCOPE, async (session) => {
    const { page, call } = session;
    const { openMs } = await call('open', wholeView);
    const { uploadedBytes } = await page.evaluate(() => window.reviewHarness.uploads());
    return {
      opening: { ms: openMs, uploadedBytes },
      bom: await page.evaluate(() => window.reviewHarness.timeBom()),
      drags: [await measureDrag(session, 'section'), await measureDrag(session, 'explode')],
      snaps: [
        await measureSnaps(session, 'whole plant', wholeView),
        await measureSnaps(session, 'close up', viewOfCorner(scene.bounds)),
      ],
    };
  });
  return { scene: scene.summary, ...results, targets: judgeReview(results) };
}

async function measureDrag({ page }: Session, name: Drag): Promise<DragResult> {
  const [first, ...steps] = await page.evaluate(
    (given) => window.reviewHarness.timeDrag(given.name, given.steps),
    { name, steps: DRAG_STEPS },
  );
  const uploadedBytes = Math.max(...steps.map((step) => step.uploadedBytes));
  const createdBuffers = Math.max(...steps.map((step) => step.createdBuffers));
  return { name, first, step: { ...medians(steps), uploadedBytes, createdBuffers } };
}

async function measureSnaps(session: Session, name: string, view: View): Promise<SnapResult> {
  await session.call('draw', view);
  const pixels = (await coveredPixels(session)).slice(0, SNAPS);
  const samples = await session.page.evaluate((given) => window.reviewHarness.timeSnaps(given), pixels);
  return { name, ...medians(samples) };
}

export const reviewSuite: Suite<ReviewReport> = {
  run,
  format: formatReviewReport,
  needsApp: () => true,
};
