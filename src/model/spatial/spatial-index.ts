import { transformPoint } from '../../geometry/affine';
import { itemsInRegion, someInRegion, type Bvh } from '../../geometry/bvh/bvh';
import type { Corners } from '../../geometry/closest-point';
import { regionInFrame, type Region } from '../../geometry/region';
import { vec3At } from '../../geometry/vec3';
import { elementIndex } from '../definition';
import { CORNER_COUNT, ELEMENT_KINDS, type ElementKind } from '../mesh';
import { definitionOf, placementOf, type Model } from '../model';
import { indexParts, refitting } from './part-index';
import { atOnce } from '../steps';

/** One triangle, segment or point of a placed mesh. */
export interface PlacedElement {
  readonly part: number;
  readonly kind: ElementKind;
  readonly element: number;
  /** In the world. */
  readonly corners: Corners;
}

/** What of the model is there to be found. It is read at each query. */
export interface Presence {
  /** Hidden, or a ghost. */
  readonly isAbsent: (part: number) => boolean;
  /** What the section keeps. */
  readonly kept: () => Region;
}

/** Finds the drawn geometry in a region: through a BVH over parts, then one over each mesh's elements. */
export class SpatialIndex {
  constructor(
    readonly model: Model,
    readonly presence: Presence,
    readonly parts: Bvh = model.partIndex ?? indexParts(model),
  ) {}

  /** For the same model, exploded. */
  following(model: Model): SpatialIndex {
    return new SpatialIndex(model, this.presence, atOnce(refitting(this.parts, model)));
  }

  /** What the section leaves of a region. */
  within(region: Region): Region {
    return region.concat(this.presence.kept());
  }

  /** The present meshes whose boxes may touch the region, in order. */
  partsIn(region: Region, ignoreSection = false): number[] {
    const found = itemsInRegion(this.parts, ignoreSection ? region : this.within(region));
    return found.filter((part) => !this.presence.isAbsent(part)).sort((a, b) => a - b);
  }

  /** The numbers of the part's elements of one kind that may touch the region. */
  elementsIn(region: Region, part: number, kind: ElementKind): number[] {
    const definition = definitionOf(this.model, part)!;
    if (definition.mesh[kind].length === 0) return [];
    return itemsInRegion(
      elementIndex(definition, kind),
      regionInFrame(region, placementOf(this.model, part)),
    );
  }

  /** Calls `test` on the part's elements that may touch the region, until it returns true. */
  someElement(region: Region, part: number, test: (placed: PlacedElement) => boolean): boolean {
    const definition = definitionOf(this.model, part)!;
    const local = regionInFrame(region, placementOf(this.model, part));
    return ELEMENT_KINDS.some(
      (kind) =>
        definition.mesh[kind].length > 0 &&
        someInRegion(elementIndex(definition, kind), local, (element) =>
          test(this.placed(part, kind, element)),
        ),
    );
  }

  placedIn(region: Region, part: number, kind: ElementKind): PlacedElement[] {
    return this.elementsIn(region, part, kind).map((element) => this.placed(part, kind, element));
  }

  placed(part: number, kind: ElementKind, element: number): PlacedElement {
    const { mesh } = definitionOf(this.model, part)!;
    const placement = placementOf(this.model, part);
    const corners = [];
    for (let at = element * CORNER_COUNT[kind]; corners.length < CORNER_COUNT[kind]; at++) {
      corners.push(transformPoint(placement, vec3At(mesh.positions, mesh[kind][at] * 3)));
    }
    return { part, kind, element, corners };
  }
}
