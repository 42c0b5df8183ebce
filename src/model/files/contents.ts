import { union, type Box } from '../../geometry/box';
import { markersOf } from '../extent';
import type { Model } from '../model';
import { assembling, placeFiles, type OpenFile, type PlacedFile } from './open-files';
import { findingMainBody, type MainBody } from './outliers';
import type { Steps } from '../steps';
import { boundsOfAll, childrenOf, rowsOfKind } from '../tree';

/** All that follows from the open files alone. */
export interface Contents {
  readonly files: readonly PlacedFile[];
  readonly model: Model;
  readonly voids: readonly number[];
  readonly annotations: readonly number[];
  readonly markers: readonly number[];
  readonly mainBody: MainBody;
  readonly bounds: Box;
  readonly hasFeatures: boolean;
}

export function* gathering(given: readonly OpenFile[]): Steps<Contents> {
  const files = placeFiles(given);
  const model = yield* assembling(files);
  const [roots, voids] = [childrenOf(model), rowsOfKind(model, 'void')];
  const mainBody = yield* findingMainBody(model);
  return {
    files,
    model,
    voids,
    annotations: rowsOfKind(model, 'annotations'),
    markers: markersOf(model),
    mainBody,
    bounds: union(boundsOfAll(model, [...roots, ...voids]), mainBody.bounds),
    hasFeatures: model.definitions.some(({ features }) => features !== null),
  };
}
