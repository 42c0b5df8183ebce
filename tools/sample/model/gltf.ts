import * as gltf from '@gltf-transform/core';
import type { Material } from './materials';
import { tessellate, METRES_PER_MILLIMETRE } from './tessellate';
import { place, type Assembly, type Facts, type Instance, type Part } from './tree';

/** A part's facts go on its mesh, which its instances share, and an assembly's on its node. */
export function toDocument(root: Assembly): gltf.Document {
  const document = new gltf.Document();
  const buffer = document.createBuffer();
  const totals = countByName(root);
  const numbered = new Map<string, number>();

  const materialFor = oncePerName(({ name, colour, metallic, roughness, density }: Material) =>
    document
      .createMaterial(name)
      .setBaseColorFactor(gltf.ColorUtils.hexToFactor<gltf.vec4>(colour, [0, 0, 0, 1]))
      .setMetallicFactor(metallic)
      .setRoughnessFactor(roughness)
      .setExtras({ density }),
  );

  const meshFor = oncePerName(({ name, material, facts, solid }: Part) => {
    const { positions, normals, indices } = tessellate(solid);
    const primitive = document
      .createPrimitive()
      .setAttribute('POSITION', document.createAccessor('', buffer).setType('VEC3').setArray(positions))
      .setAttribute('NORMAL', document.createAccessor('', buffer).setType('VEC3').setArray(normals))
      .setIndices(document.createAccessor('', buffer).setArray(indices))
      .setMaterial(materialFor(material));
    return document.createMesh(name).addPrimitive(primitive).setExtras(extrasOf(facts));
  });

  function nodeName(name: string): string {
    if (totals.get(name) === 1) return name;
    return `${name}:${increment(numbered, name)}`;
  }

  function nodeFor({ item, pose }: Instance): gltf.Node {
    const node = document
      .createNode(nodeName(item.name))
      .setTranslation(pose.position.map(toMetres) as gltf.vec3)
      .setRotation(pose.rotation);
    if ('solid' in item) return node.setMesh(meshFor(item));
    for (const child of item.children) node.addChild(nodeFor(child));
    return node.setExtras(extrasOf(item.facts));
  }

  document.getRoot().setDefaultScene(document.createScene(root.name).addChild(nodeFor(place(root))));
  return document;
}

function extrasOf(facts: Facts): Facts {
  return { ...facts, revision: facts.revision ?? 'A' };
}

function countByName(item: Part | Assembly, totals = new Map<string, number>()): Map<string, number> {
  increment(totals, item.name);
  if ('children' in item) for (const child of item.children) countByName(child.item, totals);
  return totals;
}

function increment(counts: Map<string, number>, name: string): number {
  const count = (counts.get(name) ?? 0) + 1;
  counts.set(name, count);
  return count;
}

function oncePerName<Source extends { name: string }, Result>(
  create: (source: Source) => Result,
): (source: Source) => Result {
  const results = new Map<string, Result>();
  return (source) => {
    if (!results.has(source.name)) results.set(source.name, create(source));
    return results.get(source.name)!;
  };
}

/** Rounded to a nanometre, which keeps floating-point noise out of the JSON. */
function toMetres(millimetres: number): number {
  return Number((millimetres * METRES_PER_MILLIMETRE).toFixed(9));
}
