import { inverse2, multiply2, type Affine2 } from '../geometry/flat/affine2';
import type { Painting } from './paint/paint-layout';
import type { Context } from './paint/pens';

/** What a picture should show. Its `content` is compared item by item. */
export interface Subject {
  /** Pictures of one layout can stand in for each other while a new one is painted. */
  readonly layout: object;
  readonly content: readonly unknown[];
  readonly toPixels: Affine2;
  readonly width: number;
  readonly height: number;
  readonly paint: (context: Context) => Painting;
}

interface Finished {
  readonly subject: Subject;
  readonly image: ImageBitmap;
}

/** A picture that takes no longer than this is painted within the frame that needs it. */
const QUICK_MS = 10;
/** A slower one is painted in slices, once the view has been still for a moment. */
const [SLICE_MS, STILL_MS] = [24, 40];
/** The first picture of a layout is shown as it grows, this often. */
const PREVIEW_MS = 250;

const isSame = (a: readonly unknown[], b: readonly unknown[]): boolean =>
  a.every((item, at) => item === b[at]);

function shows({ content, toPixels, width, height }: Subject, wanted: Subject): boolean {
  const isSameSize = width === wanted.width && height === wanted.height;
  return isSameSize && isSame(content, wanted.content) && isSame(toPixels, wanted.toPixels);
}

/** A kept painting. While the view moves faster than it can be painted again, the last one is moved to fit. */
export class Picture {
  // Painted by the CPU: a GPU canvas is slow at many thin lines, and would hide from the slices how long they take.
  readonly #context = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true })!;
  #job: { readonly subject: Subject; readonly painting: Painting; spentMs: number } | null = null;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #latest: Finished | null = null;
  /** Of the pictures of the present content, the one that shows most. It fills in around the latest. */
  #widest: Finished | null = null;
  #lastCostMs = 0;
  #previewedAt = 0;

  constructor(private readonly requestFrame: () => void) {}

  get isFinished(): boolean {
    return this.#job === null;
  }

  drawOn(target: Context, wanted: Subject): void {
    if (this.#latest && this.#latest.subject.layout !== wanted.layout) this.clear();
    if (this.#latest && shows(this.#latest.subject, wanted)) this.#abandon();
    else if (!this.#job || !shows(this.#job.subject, wanted)) this.#begin(wanted);

    if (!this.#latest) return target.drawImage(this.#context.canvas, 0, 0);
    for (const { subject, image } of new Set(this.#job ? [this.#widest!, this.#latest] : [this.#latest])) {
      if (this.#job) target.setTransform(...multiply2(wanted.toPixels, inverse2(subject.toPixels)));
      target.imageSmoothingEnabled = subject.toPixels[0] > wanted.toPixels[0];
      target.drawImage(image, 0, 0);
    }
    target.resetTransform();
  }

  clear(): void {
    this.#abandon();
    this.#keep(null, null);
    this.#lastCostMs = 0;
  }

  #abandon(): void {
    clearTimeout(this.#timer);
    this.#job?.painting.return();
    this.#job = null;
  }

  #begin(subject: Subject): void {
    this.#lastCostMs = Math.max(this.#lastCostMs, this.#job?.spentMs ?? 0);
    this.#abandon();
    this.#job = { subject, painting: this.#paint(subject), spentMs: 0 };
    this.#previewedAt = performance.now();
    if (this.#lastCostMs <= QUICK_MS) this.#work(QUICK_MS);
    if (this.#job) this.#workAfter(this.#latest ? STILL_MS : 0);
  }

  *#paint({ width, height, paint }: Subject): Painting {
    const context = this.#context;
    Object.assign(context.canvas, { width, height });
    yield* paint(context);
  }

  #workAfter(delayMs: number): void {
    this.#timer = setTimeout(() => {
      this.#work(SLICE_MS);
      if (this.#job) this.#workAfter(0);
      if (this.#job && (this.#latest || performance.now() - this.#previewedAt < PREVIEW_MS)) return;
      this.#previewedAt = performance.now();
      this.requestFrame();
    }, delayMs);
  }

  #work(budgetMs: number): void {
    const job = this.#job!;
    const start = performance.now();
    let isDone = false;
    while (!isDone && performance.now() - start < budgetMs) {
      isDone = job.painting.next().done!;
      // A canvas only records what it is told, until someone looks.
      this.#context.getImageData(0, 0, 1, 1);
    }
    job.spentMs += performance.now() - start;
    if (!isDone) return;

    const latest = { subject: job.subject, image: this.#context.canvas.transferToImageBitmap() };
    const widest = this.#widest;
    const isStillWidest =
      widest &&
      isSame(widest.subject.content, job.subject.content) &&
      widest.subject.toPixels[0] <= job.subject.toPixels[0];
    this.#keep(latest, isStillWidest ? widest : latest);
    this.#lastCostMs = job.spentMs;
    this.#job = null;
  }

  #keep(latest: Finished | null, widest: Finished | null): void {
    for (const old of [this.#latest, this.#widest]) if (old !== widest) old?.image.close();
    [this.#latest, this.#widest] = [latest, widest];
  }
}
