import type { Model } from '../model';
import type { Selection } from '../state/selection';
import { Signal } from '../signal';
import { recordsOfEntity, type Drawing, type Link, type RecordRange } from './drawing';
import { linksByName, linksOver, linksTo } from './links';
import type { OpenDrawings } from './open-drawings';
import type { CharacterSpan } from './text-selection';

/** An entity, and the records of it that were pointed at, which decide among the links of a table. */
export interface EntityPick extends Partial<RecordRange> {
  readonly entity: number;
}

/** The selected entities of the drawing that is shown, kept in step with the selected parts through its links. */
export class EntitySelection {
  readonly changed = new Signal();
  #ids: readonly number[] = Object.freeze([]);
  #characters: CharacterSpan | null = null;
  #highlighted: readonly RecordRange[] | null = null;
  #links: readonly Link[] | null = null;
  #isSettingParts = false;

  constructor(
    private readonly drawings: OpenDrawings,
    private readonly parts: Selection,
    private readonly model: () => Model,
  ) {
    let shown: Drawing | undefined;
    drawings.changed.listen(() => {
      if (drawings.current?.drawing === shown) return this.#dropUnseen();
      shown = drawings.current?.drawing;
      this.forgetLinks();
      this.#change([]);
    });
    parts.changed.listen(() => this.#isSettingParts || this.#change([]));
  }

  get ids(): readonly number[] {
    return this.#ids;
  }

  /** Some of the characters of a selected text. */
  get characters(): CharacterSpan | null {
    return this.#characters;
  }

  /** What is drawn in blue: the selected entities, and all that is linked to the selected parts. */
  get highlighted(): readonly RecordRange[] {
    if (!this.drawings.current) return [];
    return (this.#highlighted ??= [
      ...this.#ids.map((entity) => recordsOfEntity(this.#drawing, entity)),
      ...(this.parts.ids.length > 0 ? linksTo(this.links, this.model(), this.parts.ids) : []),
    ]);
  }

  get links(): readonly Link[] {
    const { drawing, isFromModel } = this.drawings.current!;
    return (this.#links ??= isFromModel ? drawing.links : linksByName(drawing, this.model()));
  }

  /** Call when the model has changed. */
  forgetLinks(): void {
    this.#links = this.#highlighted = null;
  }

  linksOf({ entity, ...pointedAt }: EntityPick): readonly Link[] {
    return linksOver(this.links, { ...recordsOfEntity(this.#drawing, entity), ...pointedAt });
  }

  partsOf(pick: EntityPick): number[] {
    return [...new Set(this.linksOf(pick).flatMap(({ parts }) => parts))];
  }

  /** Selects these entities, and the parts that they stand for. */
  set(picks: readonly EntityPick[]): void {
    const parts =
      picks.length > 0 && this.links.length > 0 ? picks.flatMap((pick) => this.partsOf(pick)) : [];
    this.#change([...new Set(picks.map(({ entity }) => entity))], parts);
  }

  /** An entity that stands for parts is toggled with them. */
  toggle(pick: EntityPick): void {
    const linked = new Set(this.partsOf(pick));
    const isSelected =
      linked.size > 0 ? [...linked].every((part) => this.parts.has(part)) : this.#ids.includes(pick.entity);
    if (!isSelected)
      return this.#change([...new Set([...this.#ids, pick.entity])], [...this.parts.ids, ...linked]);
    const goesToo = (entity: number): boolean =>
      entity === pick.entity ||
      (linked.size > 0 && this.partsOf({ entity }).some((part) => linked.has(part)));
    this.#change(
      this.#ids.filter((entity) => !goesToo(entity)),
      this.parts.ids.filter((part) => !linked.has(part)),
    );
  }

  setCharacters(span: CharacterSpan | null): void {
    this.#characters = span;
    this.changed.emit();
  }

  get #drawing(): Drawing {
    return this.drawings.current!.drawing;
  }

  /** Those on a layer that has been switched off, or in another layout. */
  #dropUnseen(): void {
    const isSeen = (entity: number): boolean => {
      const { firstRecord, endRecord } = recordsOfEntity(this.#drawing, entity);
      const styles = this.#drawing.records.style.subarray(firstRecord, endRecord);
      return this.drawings.view!.panes.some(
        (pane) =>
          firstRecord >= pane.firstRecord &&
          firstRecord < pane.endRecord &&
          styles.some((style) => pane.shown[style]),
      );
    };
    const seen = this.#ids.filter(isSeen);
    if (seen.length < this.#ids.length) this.#change(seen);
  }

  #change(ids: number[], parts?: readonly number[]): void {
    [this.#ids, this.#characters, this.#highlighted] = [Object.freeze(ids), null, null];
    if (parts) {
      this.#isSettingParts = true;
      this.parts.set(parts);
      this.#isSettingParts = false;
    }
    this.changed.emit();
  }
}
