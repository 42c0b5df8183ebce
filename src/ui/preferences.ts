import {
  diagonal,
  LENGTH_UNITS,
  Options,
  unitSuiting,
  type Display,
  type Inspector,
  type LengthUnit,
  type NavigationSettings,
} from '../inspector';

export interface PageOptions {
  /** 'auto' suits the unit to the size of the model. */
  unit: LengthUnit | 'auto';
  appearance: 'system' | 'light' | 'dark';
}

/** The clash check's lengths, in metres. */
type Lengths = Record<'clearance' | 'tolerance', number>;

type Preference = Partial<
  Lengths & PageOptions & Omit<Display, 'theme'> & NavigationSettings & { author: string }
>;

/** Holds one JSON object of option names and values. Names and values that are not known are kept, and ignored. */
const STORAGE_KEY = 'partscope.preferences';

/** What the user has chosen in the page, remembered by the browser. Changes made through the API are not. */
export class Preferences {
  readonly page = new Options<PageOptions>({
    unit: ['auto', ...(Object.keys(LENGTH_UNITS) as LengthUnit[])],
    appearance: ['system', 'light', 'dark'],
  });

  readonly lengths: Lengths = { clearance: 0, tolerance: 0 };

  constructor(
    private readonly inspector: Inspector,
    signal: AbortSignal,
  ) {
    const system = matchMedia('(prefers-color-scheme: dark)');
    const applyTheme = (): void => {
      const { appearance } = this.page.get();
      const systemTheme = system.matches ? 'dark' : 'light';
      inspector.display.set({ theme: appearance === 'system' ? systemTheme : appearance });
    };
    system.addEventListener('change', applyTheme, { signal });
    this.page.changed.listen(applyTheme);
    this.page.changed.listen(() => {
      const { unit } = this.page.get();
      inspector.review.unit = unit === 'auto' ? null : unit;
    });
    applyTheme();
  }

  get unit(): LengthUnit {
    const { unit } = this.page.get();
    return unit === 'auto' ? this.autoUnit : unit;
  }

  get autoUnit(): LengthUnit {
    return unitSuiting(this.modelSize, this.inspector.internals.workspace.model.sourceUnit);
  }

  get modelSize(): number {
    return diagonal(this.inspector.internals.workspace.mainBody.bounds);
  }

  /** For a page that has its panels. The canvas alone reads and writes no storage. */
  restore(): void {
    this.#apply(readStored());
    this.inspector.review.autosaveByDefault();
  }

  choose(choice: Preference): void {
    this.#apply(choice);
    try {
      localStorage.setItem(STORAGE_KEY, JSON.stringify({ ...readStored(), ...choice }));
    } catch {
      // Storage is full or forbidden. The choice still holds for this visit.
    }
  }

  #apply(values: Record<string, unknown>): void {
    for (const name of Object.keys(this.lengths) as (keyof Lengths)[]) {
      const length = values[name];
      if (typeof length === 'number' && length >= 0 && length < Infinity) this.lengths[name] = length;
    }
    if (typeof values.author === 'string') this.inspector.review.author = values.author;
    for (const options of [this.page, this.inspector.display, this.inspector.navigation]) {
      options.set(
        Object.fromEntries(Object.entries(values).filter(([name, value]) => options.accepts(name, value))),
      );
    }
  }
}

function readStored(): Record<string, unknown> {
  try {
    return { ...(JSON.parse(localStorage.getItem(STORAGE_KEY) ?? '{}') as object) };
  } catch {
    return {};
  }
}
