import type { Definition } from '../definition';
import type { Material } from '../material';
import { NONE, type Model } from '../model';
import { joining } from '../spatial/part-index';
import { forEach, inRanges, type Steps } from '../steps';

type Column = Uint8Array | Int32Array | Uint32Array | Float64Array;

/** How many of each come before one model's own. */
interface Offsets {
  readonly parts: number;
  readonly definitions: number;
  readonly materials: number;
  readonly images: number;
}

/** The GPU keeps a definition for as long as it is the same object, so each is renumbered only once. */
const renumberings = new WeakMap<Definition, { readonly offsets: Offsets; readonly result: Definition }>();

function renumbered(definition: Definition, offsets: Offsets): Definition {
  const { definitions, materials } = offsets;
  if (definitions === 0 && materials === 0) return definition;
  const known = renumberings.get(definition);
  if (known?.offsets.definitions === definitions && known.offsets.materials === materials)
    return known.result;
  const groups = definition.mesh.groups.map((group) => ({ ...group, material: group.material + materials }));
  const variantOf = definition.variantOf === null ? null : definition.variantOf + definitions;
  const result = { ...definition, variantOf, mesh: { ...definition.mesh, groups } };
  renumberings.set(definition, { offsets, result });
  return result;
}

function offsetImages(material: Material, offset: number): Material {
  const uses = Object.entries(material.textures).map(([role, use]) => [
    role,
    { ...use, image: use.image + offset },
  ]);
  return { ...material, textures: Object.fromEntries(uses) as Material['textures'] };
}

/** Puts models side by side, in order. The unit and the up axis are the first's. */
export function* merging(models: readonly Model[]): Steps<Model> {
  if (models.length === 1) return models[0];
  const starts: Offsets[] = [{ parts: 0, definitions: 0, materials: 0, images: 0 }];
  for (const [at, { parts, definitions, materials, images }] of models.entries()) {
    starts.push({
      parts: starts[at].parts + parts.count,
      definitions: starts[at].definitions + definitions.length,
      materials: starts[at].materials + materials.length,
      images: starts[at].images + images.length,
    });
  }
  const list = <T>(itemsOf: (model: Model, before: Offsets) => readonly T[]): T[] =>
    ([] as T[]).concat(...models.map((model, at) => itemsOf(model, starts[at])));
  function* column<T extends Column>(of: (parts: Model['parts']) => T, countsIn?: keyof Offsets): Steps<T> {
    const pieces = models.map(({ parts }) => of(parts));
    const whole = new (pieces[0].constructor as new (length: number) => T)(
      pieces.reduce((sum, { length }) => sum + length, 0),
    );
    let end = 0;
    for (const [at, piece] of pieces.entries()) {
      const offset = countsIn ? starts[at][countsIn] : 0;
      yield* inRanges(piece.length, (from, to) => {
        whole.set(piece.subarray(from, to), end + from);
        for (let row = end + from; offset > 0 && row < end + to; row++)
          if (whole[row] !== NONE) whole[row] += offset;
      });
      end += piece.length;
    }
    return whole;
  }
  const definitions: Definition[] = [];
  for (const [at, { definitions: own }] of models.entries())
    yield* forEach(own.length, (each) => definitions.push(renumbered(own[each], starts[at])));
  const propertiesOf: NonNullable<Model['propertySource']>['propertiesOf'] = (row) => {
    const at = starts.findLastIndex(({ parts }) => parts <= row);
    return models[at].propertySource?.propertiesOf(row - starts[at].parts) ?? [];
  };
  return {
    parts: {
      count: starts.at(-1)!.parts,
      kind: yield* column(({ kind }) => kind),
      parent: yield* column(({ parent }) => parent, 'parts'),
      subtreeEnd: yield* column(({ subtreeEnd }) => subtreeEnd, 'parts'),
      definition: yield* column(({ definition }) => definition, 'definitions'),
      placement: yield* column(({ placement }) => placement),
      position: yield* column(({ position }) => position),
      bounds: yield* column(({ bounds }) => bounds),
      area: yield* column(({ area }) => area),
      joinedSolids: new Map(
        list(({ parts }, before) =>
          [...parts.joinedSolids].map(([part, solid]) => [part + before.parts, solid] as const),
        ),
      ),
      incomplete: list(({ parts }, before) => parts.incomplete.map((row) => row + before.parts)),
      name: list(({ parts }) => parts.name),
      properties: list(({ parts }) => parts.properties),
    },
    definitions,
    materials: list(({ materials }, before) => materials.map((each) => offsetImages(each, before.images))),
    images: list(({ images }) => images),
    partIndex: models.every(({ partIndex }) => partIndex)
      ? yield* joining(models.map(({ partIndex }, at) => ({ index: partIndex!, root: starts[at].parts })))
      : undefined,
    sourceUnit: models[0].sourceUnit,
    upAxis: models[0].upAxis,
    propertySource: models.some(({ propertySource }) => propertySource) ? { propertiesOf } : undefined,
    warnings: list(({ warnings }) => warnings),
  };
}
