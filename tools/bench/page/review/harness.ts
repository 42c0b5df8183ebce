import type { Pixel } from '../../protocol';
import type { Drag, ReviewHarness, Step } from '../../review/protocol';
import { inTurn, timeCall, timeFrame, warmUp } from '../timing';
import { readyElement, type Inspector } from '../viewers/partscope-element';

/** Each moves its tool to a share of the way, from 0 to 1. */
const DRAGS: Record<Drag, (inspector: Inspector, share: number) => void> = {
  section({ section }, share) {
    if (section.planes.length === 0) section.addPlane('x');
    const { min, max } = section.positionOf(0);
    section.moveTo(0, max + share * (min - max));
  },
  explode: ({ explode }, share) => explode.set({ amount: share }),
};

export const reviewHarness: ReviewHarness = {
  uploads: () => window.probes.uploadsSince(),

  async timeSnaps(pixels) {
    const { inspector } = await readyElement();
    const pick = (pixel: Pixel) => inspector.pick(...pixel);
    const snap = async (pixel: Pixel): Promise<void> => {
      if (!(await inspector.measure.snap(...pixel))) throw new Error(`Nothing snaps at ${pixel.join(', ')}.`);
    };
    // Each pixel is new to the snap, which may build what it needs of a part on first meeting it.
    for (const call of [pick, snap]) await warmUp(pixels.slice(0, 1), call);
    return inTurn(pixels.slice(1), async (pixel) => ({
      snapMs: (await timeCall(() => snap(pixel))).ms,
      pickMs: (await timeCall(() => pick(pixel))).ms,
    }));
  },

  async timeDrag(drag, steps) {
    const { inspector } = await readyElement();
    const shares = Array.from({ length: steps }, (_, step) => (step + 1) / (steps + 1));
    const samples = await inTurn(shares, async (share): Promise<Step> => {
      const before = window.probes.uploadsSince();
      const frame = await timeFrame(() => {
        DRAGS[drag](inspector, share);
        return inspector.rendered();
      });
      return { ...frame, ...window.probes.uploadsSince(before) };
    });
    inspector[drag].clear();
    await inspector.rendered();
    return samples;
  },

  async timeBom() {
    const { inspector } = await readyElement();
    const { ms, result } = await timeCall(() => inspector.bom.rows());
    return { ms, rows: result.length };
  },
};
