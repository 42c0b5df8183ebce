import { cssColor } from '../../model/color';
import { areaColor, lineColor, type PaperTone } from '../../model/drawing/colors';
import type { Style } from '../../model/drawing/drawing';

export type Context = OffscreenCanvasRenderingContext2D | CanvasRenderingContext2D;

export interface Look {
  readonly paper: PaperTone;
  readonly pixelRatio: number;
  /** Device pixels for each millimetre of lineweight. */
  readonly weightScale: number;
  /** Draws everything in this one colour, and lines a little wider, to cover what is already there. */
  readonly highlight?: { readonly color: string; readonly opacity: number };
}

/** Gathers the lines of one colour and width, since a canvas strokes many at once far faster than one by one. */
export interface Pen {
  readonly color: string;
  readonly areaColor: string;
  readonly opacity: number;
  /** In device pixels. */
  readonly width: number;
  path: Path2D | null;
  faint?: Pen;
  seam?: Pen;
}

const FAINT = 0.45;

/** The pens of one picture. */
export class Pens {
  readonly #byStyle: (Pen | undefined)[] = [];
  readonly #byLook = new Map<string, Pen>();
  readonly #loaded: Pen[] = [];

  constructor(
    private readonly context: Context,
    private readonly styles: readonly Style[],
    private readonly look: Look,
  ) {}

  of(style: number): Pen {
    return (this.#byStyle[style] ??= this.#make(this.styles[style]));
  }

  /** For what stands in for something that is mostly paper. */
  faint(pen: Pen): Pen {
    return (pen.faint ??= { ...pen, opacity: pen.opacity * FAINT, path: null });
  }

  seam(pen: Pen): Pen {
    return (pen.seam ??= { ...pen, width: 0.6, path: null });
  }

  pathOf(pen: Pen): Path2D {
    if (!pen.path) this.#loaded.push(pen);
    return (pen.path ??= new Path2D());
  }

  /** Strokes all that has been gathered. */
  flush(): void {
    const { context } = this;
    for (const pen of this.#loaded.splice(0)) {
      context.strokeStyle = pen.color;
      context.globalAlpha = pen.opacity;
      context.lineWidth = pen.width;
      // Too small to be told from round, and far quicker.
      context.lineCap = pen.width > 2 ? 'round' : 'butt';
      context.lineJoin = pen.width > 2 ? 'round' : 'bevel';
      context.stroke(pen.path!);
      pen.path = null;
    }
  }

  #make({ color, opacity, weight }: Style): Pen {
    const { paper, pixelRatio, weightScale, highlight } = this.look;
    const own = Math.max(1, Math.round(pixelRatio / 2), Math.round(weight * weightScale));
    const width = highlight ? own + Math.ceil(pixelRatio) : own;
    const key = highlight ? `${width}` : `${width} ${color} ${opacity}`;
    if (!this.#byLook.has(key)) {
      this.#byLook.set(key, {
        color: highlight?.color ?? cssColor(lineColor(color, paper)),
        areaColor: highlight?.color ?? cssColor(areaColor(color, paper)),
        opacity: highlight?.opacity ?? opacity,
        width,
        path: null,
      });
    }
    return this.#byLook.get(key)!;
  }
}
