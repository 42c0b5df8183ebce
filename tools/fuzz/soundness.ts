import assert from 'node:assert/strict';
import { writeSvg } from '../../src/formats/svg/write-svg';
import type { Definition } from '../../src/model/definition';
import type { Drawing } from '../../src/model/drawing/drawing';
import { drawingInfo } from '../../src/model/drawing/drawing-info';
import { describeEntity } from '../../src/model/drawing/entity-info';
import { layoutView } from '../../src/model/drawing/layout-view';
import { CORNER_COUNT, ELEMENT_KINDS } from '../../src/model/mesh';
import { NONE, type Model } from '../../src/model/model';
import { describePart } from '../../src/model/facts/part-info';

/** What JavaScript and the libraries say of a fault in a program, which tells a user nothing of a file. */
const PROGRAMMERS_WORDS =
  /Cannot (read|set|convert|destructure|use 'in')|is not (a function|iterable|defined)|Invalid (typed array|array length|string length|code point|count)|call stack|allocation failed|outside the bounds|out of bounds|Reduce of empty|\bundefined\b|\[object /;

export function checkWords(text: string): void {
  assert(!PROGRAMMERS_WORDS.test(text), `it says: ${text}`);
}

/** Looks at every number within a value. */
function checkFinite(value: unknown, path: string): void {
  if (typeof value === 'number') assert(Number.isFinite(value), `${path} is not finite`);
  else if (Array.isArray(value) || ArrayBuffer.isView(value))
    for (const item of value as unknown[]) checkFinite(item, path);
  else if (typeof value === 'object' && value)
    for (const [key, item] of Object.entries(value)) checkFinite(item, `${path}.${key}`);
}

function checkIndices(indices: Iterable<number>, count: number, what: string): void {
  for (const index of indices)
    assert(Number.isInteger(index) && index >= 0 && index < count, `${what} is out of range`);
}

function checkDefinition(
  { mesh, edges, area, solid, shift, precision, features }: Definition,
  model: Model,
): void {
  checkFinite({ mesh, area, solid, shift, precision, features }, 'definition');
  const vertexCount = mesh.normals.length;
  assert(mesh.positions.length === vertexCount * 3, 'a mesh has more or fewer positions than normals');
  checkIndices(edges, vertexCount, 'the end of an edge');
  checkIndices(
    mesh.groups.map(({ material }) => material),
    model.materials.length,
    'a material',
  );
  for (const kind of ELEMENT_KINDS) {
    checkIndices(mesh[kind], vertexCount, 'a corner');
    const grouped = mesh.groups.reduce((sum, group) => sum + (group.kind === kind ? group.count : 0), 0);
    assert(grouped * CORNER_COUNT[kind] === mesh[kind].length, `the groups do not cover the ${kind}`);
  }
}

export function checkModel(model: Model): void {
  const { parts, definitions, materials, images, mapConversion } = model;
  for (const definition of definitions) checkDefinition(definition, model);
  checkIndices(
    parts.definition.filter((each) => each !== NONE),
    definitions.length,
    'a definition',
  );
  checkFinite({ placement: parts.placement, position: parts.position, materials, mapConversion }, 'model');
  for (const {
    color,
    emissive,
    metallic,
    roughness,
    alphaCutoff,
    normalScale,
    occlusionStrength,
    textures,
  } of materials) {
    const uses = Object.values(textures);
    const numbers = [...color, ...emissive, metallic, roughness, alphaCutoff, normalScale, occlusionStrength];
    assert(
      [...numbers, ...uses.flatMap((use) => use.transform)].every(Number.isFinite),
      'a material is not all numbers',
    );
    assert(
      uses.every(({ wrap }) => wrap.every((way) => typeof way === 'string')),
      'a texture has no way to wrap',
    );
    checkIndices(
      uses.map(({ image }) => image),
      images.length,
      'an image',
    );
  }
  for (let row = 0; row < parts.count; row++) {
    assert(
      parts.parent[row] < row && typeof parts.name[row] === 'string',
      'a row is out of order, or has no name',
    );
    checkFinite(describePart(model, row), 'part');
    checkWords(JSON.stringify([parts.properties[row], model.propertySource?.propertiesOf(row) ?? '']));
  }
}

export function checkDrawing(drawing: Drawing): void {
  const { records, entities, styles, patterns, layers, layouts } = drawing;
  checkFinite({ records, styles, patterns, layers, layouts, info: drawingInfo(drawing) }, 'drawing');
  checkIndices(records.style, styles.length, 'a style');
  checkIndices(records.entity, entities.count, 'an entity');
  checkIndices(entities.layer, layers.length, 'a layer');
  for (let entity = 0; entity < entities.count; entity++)
    checkFinite(describeEntity(drawing, entity), 'entity');
  // This walks every path and pattern, as painting does.
  for (const layout of layouts.keys())
    assert(!/="[^"]*(NaN|Infinity)/.test(writeSvg(layoutView(drawing, layout))), 'its SVG is not finite');
}
