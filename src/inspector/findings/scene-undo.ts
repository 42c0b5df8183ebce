import type { History, Reversal } from '../../review/findings/history';
import type { Inspector } from '../inspector';

interface Undoable<T> {
  /** The subject of its steps. No item's id is like it. */
  readonly subject: string;
  readonly label: string;
  readonly read: () => T;
  readonly write: (value: T) => void;
  readonly areEqual: (a: T, b: T) => boolean;
}

/** Makes steps of undo from changes to the hiding and the section. */
export class SceneUndo {
  readonly #rebases: (() => void)[] = [];
  /** A drag, or a glide to a view. */
  #gesture: object | null = null;
  #isPaused = false;

  constructor(
    private readonly inspector: Inspector,
    private readonly history: History,
  ) {
    const { visibility, section } = inspector;
    visibility.changed.listen(
      this.#watch({
        subject: ' hiding',
        label: 'hiding or showing',
        read: () => visibility.snapshot(),
        write: (rows) => visibility.hideOnly(rows),
        areEqual: (a, b) => a.length === b.length && a.every((row, at) => row === b[at]),
      }),
    );
    section.changed.listen(
      this.#watch({
        subject: ' section',
        label: 'changing the section',
        read: () => section.snapshot(),
        write: (snapshot) => section.restore(snapshot),
        areEqual: (a, b) => a === b,
      }),
    );
    section.changed.listen(() => section.isAdjusting || (this.#gesture = null));
  }

  /** What `action` changes is no step, or with a gesture is part of that one's. */
  within<T>(gesture: object | null, action: () => T): T {
    const wasPaused = this.#isPaused;
    [this.#gesture, this.#isPaused] = [gesture, !gesture];
    try {
      return action();
    } finally {
      [this.#gesture, this.#isPaused] = [null, wasPaused];
    }
  }

  /** A change of model goes on to hide and show by itself, after it has been announced. */
  skipThisTask(): void {
    this.#isPaused = true;
    queueMicrotask(() => {
      this.#isPaused = false;
      for (const rebase of this.#rebases) rebase();
    });
  }

  #watch<T>({ subject, label, read, write, areEqual }: Undoable<T>): () => void {
    const { views, section } = this.inspector;
    let last = read();
    const reversalTo = (value: T): Reversal => {
      return () => {
        const back = reversalTo(read());
        write(value);
        return back;
      };
    };
    this.#rebases.push(() => (last = read()));
    return () => {
      const before = last;
      last = read();
      if (this.#isPaused || (views.isAdjusting && views.tour.isOpen) || areEqual(before, last)) return;
      if (section.isAdjusting) this.#gesture ??= {};
      this.history.record(
        views.isAdjusting ? 'going to a view' : label,
        subject,
        reversalTo(before),
        this.#gesture,
      );
    };
  }
}
