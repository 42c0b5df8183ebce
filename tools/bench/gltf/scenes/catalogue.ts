import type { Document } from '@gltf-transform/core';
import { corpusFilesNamed, SAMPLE } from '../../files';
import { hugeMesh } from './huge-mesh';
import { openPlant } from './open-plant';
import { packedCube } from './packed-cube';
import { readModel, type SceneKind } from './scene';

export interface SceneEntry {
  readonly id: string;
  readonly kind: SceneKind;
  /** Generated scenes are sized by `parts`. Null if the scene's file is missing. */
  make(parts: number): Document | Promise<Document | null>;
}

export const USUAL_PARTS = 20_000;
export const LARGE_FACTOR = 5;
const TRIANGLES_PER_PART = 100;

export const SCENES: readonly SceneEntry[] = [
  { id: 'gearbox', kind: 'other', make: () => readModel(SAMPLE) },
  { id: 'engine', kind: 'real', make: () => fromCorpus('2CylinderEngine.glb') },
  { id: 'saw', kind: 'real', make: () => fromCorpus('ReciprocatingSaw.gltf') },
  { id: 'buggy', kind: 'real', make: () => fromCorpus('Buggy.gltf') },
  { id: 'dense', kind: 'dense', make: (parts) => packedCube(parts) },
  { id: 'dense-large', kind: 'dense', make: (parts) => packedCube(parts * LARGE_FACTOR) },
  { id: 'unique', kind: 'dense', make: (parts) => packedCube(parts, 1) },
  { id: 'open-plant', kind: 'other', make: openPlant },
  { id: 'huge-mesh', kind: 'other', make: (parts) => hugeMesh(parts * TRIANGLES_PER_PART) },
];

async function fromCorpus(name: string): Promise<Document | null> {
  const file = (await corpusFilesNamed(name)).at(0);
  return file ? readModel(file.path) : null;
}
