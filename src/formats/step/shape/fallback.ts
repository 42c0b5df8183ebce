import type { Patch } from '../../../geometry/brep/stitch';
import { INHERITED } from '../../cad/body-builder';
import { meshedBody } from '../../cad/meshed-body';
import { facesOf, OCCT_METRES, runOcct } from '../../cad/occt';
import type { ReadContext } from '../../format';
import { closureFault } from '../part21/closure-fault';
import { asStepText, type StepFile } from '../part21/step-file';
import { faceCountOf, type BodyPlan, type BodyResult } from './body';
import { meshBody } from './mesh-body';

/** Open CASCADE's time grows faster than the number of shells in one file. */
const FACES_A_RUN = 100;

/**
 * Gives the faces that our tessellator has failed on to Open CASCADE, and stitches them in. If that fails too, it
 * gives it the whole body. What neither can mesh stays in the result's failures.
 */
export async function withFallback(
  file: StepFile,
  plan: BodyPlan,
  own: BodyResult,
  context: ReadContext,
): Promise<BodyResult> {
  const failed = own.failures
    .filter(({ face, isBroken }) => !isBroken && !closureFault(file, [face]))
    .map(({ face }) => face);
  if (failed.length === 0 || plan.kind === 'tessellated') return own;

  const patches = new Map<number, Patch>();
  for (let start = 0; plan.kind === 'brep' && start < failed.length; start += FACES_A_RUN) {
    const faces = failed.slice(start, start + FACES_A_RUN);
    (await meshFaces(file, plan, faces, own.deflection, context)).forEach(
      (patch, at) => patch && patches.set(faces[at], patch),
    );
  }
  const stitched = patches.size > 0 ? meshBody(file, plan, patches) : own;
  // Open CASCADE reports success on a body with missing entities, and leaves faces out without a word.
  if (stitched.failures.length === 0 || failed.length < own.failures.length) return stitched;
  return (await meshWholeBody(file, plan, context)) ?? stitched;
}

/** A STEP file of one product, whose shape is `item` in the body's own context. `more` may define that item. */
function asProduct(
  file: StepFile,
  plan: BodyPlan,
  roots: readonly number[],
  kind: string,
  item: number,
  more: string,
): Uint8Array {
  const id = (offset: number): string => `#${file.highestId + offset}`;
  const product = `${id(1)}=APPLICATION_CONTEXT('');
${id(2)}=PRODUCT_CONTEXT('',${id(1)},'');
${id(3)}=PRODUCT('','','',(${id(2)}));
${id(4)}=PRODUCT_DEFINITION_FORMATION('','',${id(3)});
${id(5)}=PRODUCT_DEFINITION_CONTEXT('',${id(1)},'');
${id(6)}=PRODUCT_DEFINITION('','',${id(4)},${id(5)});
${id(7)}=PRODUCT_DEFINITION_SHAPE('','',${id(6)});
${id(8)}=${kind}('',(#${item}),#${plan.context});
${id(9)}=SHAPE_DEFINITION_REPRESENTATION(${id(7)},${id(8)});
`;
  return asStepText(file.excerpt([...roots, plan.context]), product, more);
}

/** Each face goes in a shell of its own, so that the meshes come back one a face and in order. */
async function meshFaces(
  file: StepFile,
  plan: BodyPlan,
  faces: readonly number[],
  deflection: number,
  context: ReadContext,
): Promise<(Patch | null)[]> {
  const model = file.highestId + 10;
  const shells = faces.map((face, at) => `#${model + 1 + at}=OPEN_SHELL('',(#${face}));\n`).join('');
  const more = `${shells}#${model}=SHELL_BASED_SURFACE_MODEL('',(${faces.map((_, at) => `#${model + 1 + at}`).join()}));\n`;
  const text = asProduct(file, plan, faces, 'MANIFOLD_SURFACE_SHAPE_REPRESENTATION', model, more);
  const absolute = {
    linearDeflectionType: 'absolute_value',
    linearDeflection: (deflection * plan.metres) / OCCT_METRES,
  } as const;
  const meshes = (await runOcct('ReadStepFile', text, deflection > 0 ? absolute : {}, context))?.meshes ?? [];
  if (meshes.length !== faces.length && faces.length > 1) {
    // It has dropped or split some, and there is no telling which.
    const half = faces.length >> 1;
    return [
      ...(await meshFaces(file, plan, faces.slice(0, half), deflection, context)),
      ...(await meshFaces(file, plan, faces.slice(half), deflection, context)),
    ];
  }
  if (meshes.length !== faces.length) return [null];
  return meshes.map((mesh) => {
    const [patch] = facesOf(
      { ...mesh, brep_faces: [{ first: 0, last: mesh.index.array.length / 3 - 1, color: null }] },
      OCCT_METRES / plan.metres,
    );
    return patch.triangles.length > 0 ? patch : null;
  });
}

async function meshWholeBody(
  file: StepFile,
  plan: BodyPlan,
  context: ReadContext,
): Promise<BodyResult | null> {
  const text = asProduct(file, plan, [plan.id], 'SHAPE_REPRESENTATION', plan.id, '');
  const faces =
    (await runOcct('ReadStepFile', text, {}, context))?.meshes.flatMap((mesh) => facesOf(mesh)) ?? [];
  if (faces.length < faceCountOf(plan) || faces.some(({ triangles }) => triangles.length === 0)) return null;
  // It keeps the faces in order, unless it has had to split some.
  const materials = faces.length === faceCountOf(plan) ? plan.shells.flatMap((shell) => shell.materials) : [];
  const definition = meshedBody(
    faces.map((face, at) => ({ ...face, material: materials[at] ?? INHERITED })),
    OCCT_METRES,
    'approximate',
  );
  return definition && { definition, failures: [], deflection: 0, borrowedFaces: faces.length };
}
