import type { FormatId } from '../catalog';
import { loadReader } from '../read-content';

interface Rehearsal {
  readonly load: () => Promise<() => unknown>;
  roundsLeft: number;
}

const REHEARSALS: Partial<Record<FormatId, Rehearsal>> = {
  dxf: { load: async () => (await import('../dxf/rehearsal')).rehearse, roundsLeft: 8 },
  ifc: { load: async () => (await import('../ifc/rehearsal')).rehearseIfc, roundsLeft: 3 },
};

/** Loads some formats' readers, and rehearses for as long as there is nothing better to do. */
export async function warmUp(formats: readonly FormatId[], isIdle: () => boolean): Promise<void> {
  const rehearseWhileIdle = async (rehearsal: Rehearsal): Promise<void> => {
    const rehearse = await rehearsal.load();
    for (;;) {
      await new Promise((resolve) => setTimeout(resolve));
      if (!isIdle() || rehearsal.roundsLeft === 0) return;
      rehearsal.roundsLeft--;
      await rehearse();
    }
  };
  // A failure shows itself, with the file's name, at the read.
  await Promise.allSettled([
    ...formats.map(loadReader),
    ...formats.flatMap((format) => REHEARSALS[format] ?? []).map(rehearseWhileIdle),
  ]);
}
