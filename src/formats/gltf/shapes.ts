import type { IGLTF, IMesh, IMeshPrimitive, INode } from '@babylonjs/loaders/glTF/2.0/glTFLoaderInterfaces';
import { fromColumnMajor, IDENTITY, multiply, type Affine } from '../../geometry/affine';
import { withScratch } from '../../geometry/slab';
import { createDefinition, type Definition } from '../../model/definition';
import { PLAIN_MATERIAL, type Material } from '../../model/material';
import { NONE } from '../../model/model';
import { toPropertyText } from '../../model/properties';
import type { ReadContext } from '../format';
import { checkLimit } from '../limits';
import { float32Precision } from '../near-origin';
import type { DataLoader } from './data-loader';
import { itemAt, nameOf } from './document';
import { readMaterial } from './materials';
import { MeshAssembler, type MaterialPrimitive } from './mesh-assembly';
import { morph, skin } from './pose';
import { readPrimitive } from './primitive';
import { parentlessNodes, visitNodes } from './scene-graph';
import { poseKey } from './stored-size';

/** Turns the meshes that nodes use into definitions: one for each mesh in each distinct pose. */
export class Shapes {
  readonly definitions: Definition[] = [];
  /** The file's materials, and then one for primitives that have none. */
  readonly materials: readonly Material[];
  readonly warnings: string[] = [];
  readonly #assembler = new MeshAssembler();
  readonly #byPose = new Map<number | string, number>();
  readonly #firstPose = new Map<IMesh, number>();
  #worlds: Map<number, Affine> | undefined;
  #vertexCount = 0;

  constructor(
    private readonly json: IGLTF,
    private readonly loader: DataLoader,
    private readonly context: ReadContext,
  ) {
    this.materials = [
      ...(json.materials ?? []).map((material) => readMaterial(json, material)),
      PLAIN_MATERIAL,
    ];
  }

  /** The node's definition, or NONE if its mesh is empty. Undefined until `read` has been awaited for it. */
  find(node: INode): number | undefined {
    return this.#byPose.get(poseKey(node));
  }

  async read(node: INode): Promise<void> {
    const mesh = itemAt(this.json.meshes, node.mesh, 'mesh');
    const joints = node.skin === undefined ? null : await this.#joints(node.skin);
    const primitives: MaterialPrimitive[] = [];
    for (const source of mesh.primitives ?? []) {
      if (source.attributes?.POSITION === undefined) continue;
      const primitive = await this.#readPosed(source, node.weights ?? mesh.weights, joints);
      // Draco may give more than its accessors state.
      checkLimit(
        'stored vertices',
        (this.#vertexCount += Math.min(primitive.indices.length, primitive.positions.length / 3)),
      );
      if (primitive.indices.length > 0) primitives.push(primitive);
    }

    if (primitives.length === 0) {
      this.warnings.push(`The mesh “${nameOf(mesh) || node.mesh}” holds no geometry.`);
      this.#byPose.set(poseKey(node), NONE);
      return;
    }
    const quantised = primitives.reduce((most, { precision }) => Math.max(most, precision), 0);
    const definition = withScratch(() => {
      const { mesh: assembled, shift } = this.#assembler.assemble(primitives);
      return createDefinition({
        mesh: assembled,
        shift,
        precision: joints ? quantised : quantised + float32Precision(shift),
        name: nameOf(mesh),
        properties: toPropertyText(mesh.extras, 'extras'),
        variantOf: this.#firstPose.get(mesh) ?? null,
      });
    });
    if (definition.variantOf === null) this.#firstPose.set(mesh, this.definitions.length);
    this.#byPose.set(poseKey(node), this.definitions.push(definition) - 1);
    this.context.progress(this.#firstPose.size / this.json.meshes!.length);
  }

  async #readPosed(
    source: IMeshPrimitive,
    weights: number[] | undefined,
    joints: Affine[] | null,
  ): Promise<MaterialPrimitive> {
    const isKnown =
      Number.isInteger(source.material) && this.json.materials?.[source.material!] !== undefined;
    const material = isKnown ? source.material! : this.materials.length - 1;
    if (!isKnown && source.material !== undefined)
      this.warnings.push(
        `It has no material ${JSON.stringify(source.material)}, so grey stands in for that.`,
      );
    const isWanted = (name: string): boolean =>
      name === 'POSITION' ||
      name === 'NORMAL' ||
      name === 'COLOR_0' ||
      Object.values(this.materials[material].textures).some(
        (use) => name === `TEXCOORD_${use.coordinateSet}`,
      ) ||
      (joints !== null && /^(JOINTS|WEIGHTS)_/.test(name));
    let primitive = await readPrimitive(source, isWanted, this.loader, this.context);
    if (weights) primitive = await morph(primitive, source, weights, this.loader);
    const { kind, indices, attributes, positions, precision } = joints ? skin(primitive, joints) : primitive;
    return { kind, indices, attributes, positions, precision, material };
  }

  /** Per joint, the transform from the bind pose to the world. Joints may lie outside the scene. */
  async #joints(index: number): Promise<Affine[]> {
    const { joints, inverseBindMatrices } = itemAt(this.json.skins, index, 'skin');
    const binds =
      inverseBindMatrices === undefined ? null : (await this.loader.attribute(inverseBindMatrices)).values;
    this.#worlds ??= new Map(
      Array.from(visitNodes(this.json, parentlessNodes(this.json)).visits, ({ index, world }) => [
        index,
        world,
      ]),
    );
    return joints.map((joint, at) => {
      itemAt(this.json.nodes, joint, 'node');
      return multiply(
        this.#worlds!.get(joint) ?? IDENTITY,
        binds ? fromColumnMajor(binds.subarray(at * 16)) : IDENTITY,
      );
    });
  }
}
