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

interface Job {
  readonly subject: Subject;
  readonly painting: Painting;
  spentMs: number;
}

interface Finished {
  readonly subject: Subject;
  readonly image: ImageBitmap;
}

/** How long painting may take: in the first frame of a layout, in a later frame, and at a stretch between frames. */
const [FIRST_FRAME_MS, FRAME_MS, SLICE_MS] = [45, 6, 24];
/** A picture that takes longer than this would be out of date when it is done, so it waits until the view is still. */
const SLOW_MS = 60;
const STILL_MS = 25;
/** The first picture of a layout is shown as it grows, this often. */
const PREVIEW_MS = 250;

const isSame = (a: readonly unknown[], b: readonly unknown[]): boolean =>
  a.every((item, at) => item === b[at]);

function isAlike({ content, width, height }: Subject, other: Subject): boolean {
  return width === other.width && height === other.height && isSame(content, other.content);
}

function shows(picture: { readonly subject: Subject } | null, wanted: Subject): boolean {
  return !!picture && isAlike(picture.subject, wanted) && isSame(picture.subject.toPixels, wanted.toPixels);
}

/** A kept painting. While the view moves faster than it can be painted again, the last one is moved to fit. */
export class Picture {
  // Painted by the CPU: a GPU canvas is slow at many thin lines, and would hide from the slices how long they take.
  readonly #context = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true })!;
  #job: Job | null = null;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #wanted: Subject | null = null;
  #latest: Finished | null = null;
  /** Of the pictures of the present content, the one that shows most. It fills in around the latest. */
  #widest: Finished | null = null;
  #lastCostMs = 0;
  #previewedAt = 0;

  constructor(private readonly requestFrame: () => void) {}

  get isFinished(): boolean {
    return !this.#wanted || shows(this.#latest, this.#wanted);
  }

  drawOn(target: Context, wanted: Subject): void {
    if (this.#wanted?.layout !== wanted.layout) this.clear();
    if (!this.#wanted || !shows({ subject: this.#wanted }, wanted)) this.#aimAt(wanted);

    const [latest, { isFinished }] = [this.#latest, this];
    if (!latest) return target.drawImage(this.#context.canvas, 0, 0);
    for (const { subject, image } of new Set(isFinished ? [latest] : [this.#widest!, latest])) {
      if (!isFinished) target.setTransform(...multiply2(wanted.toPixels, inverse2(subject.toPixels)));
      target.imageSmoothingEnabled = subject.toPixels[0] > wanted.toPixels[0];
      target.drawImage(image, 0, 0);
    }
    target.resetTransform();
  }

  clear(): void {
    clearTimeout(this.#timer);
    this.#abandon();
    this.#keep(null, null);
    [this.#wanted, this.#lastCostMs] = [null, 0];
  }

  #aimAt(wanted: Subject): void {
    clearTimeout(this.#timer);
    this.#wanted = wanted;
    this.#previewedAt = performance.now();
    const isQuick = this.#latest !== null && this.#lastCostMs < SLOW_MS;
    // A quick picture of a view that has just passed is still worth finishing.
    if (this.isFinished || !isQuick || (this.#job && !isAlike(this.#job.subject, wanted))) this.#abandon();
    if (this.isFinished) return;
    if (isQuick || !this.#latest) this.#work(isQuick ? FRAME_MS : FIRST_FRAME_MS);
    if (!this.isFinished) this.#workAfter(this.#latest ? STILL_MS : 0);
  }

  #abandon(): void {
    this.#lastCostMs = Math.max(this.#lastCostMs, this.#job?.spentMs ?? 0);
    this.#job?.painting.return();
    this.#job = null;
  }

  #workAfter(delayMs: number): void {
    this.#timer = setTimeout(() => {
      if (!shows(this.#job, this.#wanted!)) this.#abandon();
      this.#work(SLICE_MS);
      if (this.#job) this.#workAfter(0);
      if (this.#job && (this.#latest || performance.now() - this.#previewedAt < PREVIEW_MS)) return;
      this.#previewedAt = performance.now();
      this.requestFrame();
    }, delayMs);
  }

  #begin(subject: Subject): Job {
    Object.assign(this.#context.canvas, { width: subject.width, height: subject.height });
    return { subject, painting: subject.paint(this.#context), spentMs: 0 };
  }

  #work(budgetMs: number): void {
    const start = performance.now();
    const job = (this.#job ??= this.#begin(this.#wanted!));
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
