import { centre } from '../geometry/box';
import { depthOf, type View } from '../geometry/view';
import { boundsOf, NONE } from '../model/model';
import { changeDetector } from './change-detector';
import type { Subset } from './culling/culler';
import { DrawList } from './draw-list';
import type { MeshStyle } from './mesh-draw';
import type { Painter } from './painter';
import { isInSubset, listOptions, PartGroup, type Content, type Shot } from './part-group';

/** Sorting more see-through parts than this would cost more each frame than a right order is worth. */
const MOST_SORTED = 2_000;

/** The parts with blended materials: back to front, or in the tree's order where there are very many. */
export class SeeThroughParts {
  readonly #sorted: DrawList;
  readonly #unsorted: PartGroup;
  readonly #modelChanged = changeDetector();
  /** Up to one more than can be sorted. */
  #all: number[] = [];
  #shown: number[] = [];

  constructor(painter: Painter) {
    this.#sorted = new DrawList(painter);
    this.#unsorted = new PartGroup(painter);
  }

  fill(content: Content, subset: Subset): void {
    const { gpu, workspace } = content;
    if (this.#modelChanged(gpu.model)) {
      const isBlended = gpu.pieces.map((pieces) => pieces.some(({ batch }) => batch.blended));
      const { definition } = gpu.model.parts;
      this.#all = [];
      for (let part = 0; part < definition.length && this.#all.length <= MOST_SORTED; part++)
        if (definition[part] !== NONE && isBlended[definition[part]]) this.#all.push(part);
    }
    const areMany = this.#all.length > MOST_SORTED;
    const isShown = (part: number): boolean =>
      !workspace.visibility.isHidden(part) && isInSubset(workspace, subset, part);
    this.#shown = areMany ? [] : this.#all.filter(isShown);
    this.#unsorted.fill(content, areMany ? subset : null, ['blended']);
  }

  draw({ gpu, workspace: { drawn } }: Content, view: View, style: MeshStyle, shot: Shot): void {
    const ranked = this.#shown.map((part) => ({ part, depth: depthOf(view, centre(boundsOf(drawn, part))) }));
    this.#sorted.fillWithParts(
      gpu,
      ranked.sort((a, b) => b.depth - a.depth).map(({ part }) => part),
      ['blended'],
    );
    this.#sorted.draw(['blended'], style, listOptions(shot));
    this.#unsorted.draw(['blended'], style, shot);
  }
}
