import type { DetectorList, Hit, Probe } from './detectors';

export interface Hovered {
  readonly probe: Probe;
  readonly hit: Hit;
}

/** Tracks what an input source rests on. One detection runs at a time, and a newer probe replaces one that waits. */
export class Hover {
  #waiting: Probe | null = null;
  #running: Promise<void> | null = null;
  #current: Hovered | null = null;
  #clears = 0;

  constructor(
    private readonly detectors: DetectorList,
    private readonly onChange: (hovered: Hovered | null, probe: Probe | null) => void,
  ) {}

  /** Resolves when this probe, or a newer one, has been answered. */
  moveTo(probe: Probe): Promise<void> {
    this.#waiting = probe;
    return (this.#running ??= this.#run());
  }

  clear(): void {
    this.#waiting = null;
    this.#clears++;
    if (this.#current) this.#show(null, null);
  }

  async #run(): Promise<void> {
    try {
      for (let probe = this.#waiting; probe; probe = this.#waiting) {
        this.#waiting = null;
        const clears = this.#clears;
        const hit = await this.detectors.detect(probe);
        if (clears === this.#clears) this.#show(hit, probe);
      }
    } finally {
      this.#running = null;
    }
  }

  #show(hit: Hit | null, probe: Probe | null): void {
    const before = this.#current;
    this.#current = hit && probe && { hit, probe };
    if (before && before.hit.onEvent !== hit?.onEvent) {
      before.hit.onEvent?.({ type: 'leave', probe: probe ?? before.probe, point: before.hit.point });
    }
    if (probe) hit?.onEvent?.({ type: 'hover', probe, point: hit.point });
    this.onChange(this.#current, probe);
  }
}
