import { SELECTION_BLUE } from '../palette';
import type { MeshVariant } from './mesh-vertex';
import { surfaceShader } from './surface';

const BLUE = `vec3f(${SELECTION_BLUE.join(', ')})`;

/** Exactly the selection's blue within 45 degrees of facing the viewer, and darker toward the silhouette. */
const FACE_BODY = /* wgsl */ `
  let facing = dot(surfaceNormal(), towardEye(input.viewPoint));
  fragmentOutputs.color = vec4f(${BLUE} * mix(0.66, 1.0, smoothstep(0.0, 0.7, facing)), 1.0);`;

export function highlightShader(variant: MeshVariant): string {
  if (variant.kind === 'triangles') return surfaceShader(variant, '', FACE_BODY);
  return surfaceShader(
    variant,
    '',
    `fragmentOutputs.color = vec4f(${variant.kind === 'edges' ? '0.5, 0.64, 1.0' : BLUE}, 1.0);`,
  );
}

function xrayBody(variant: MeshVariant, ghost: string): string {
  const strength =
    variant.kind === 'triangles' ? 'mix(1.0, 0.3, dot(surfaceNormal(), towardEye(input.viewPoint)))' : '2.0';
  return `let ghost = ${ghost};\n  fragmentOutputs.color = vec4f(ghost.rgb, 1.0) * ghost.a * ${strength};`;
}

/** All that x-ray sees through has one colour, so the order in which it is drawn makes no difference. */
export function xrayShader(variant: MeshVariant): string {
  return surfaceShader(variant, '', xrayBody(variant, 'frame.ghost'));
}

/** Where a revision's ghost lies on the other's surface, it steps back and loses every pixel, in place of some. */
const STEP_BACK = /* wgsl */ `
  let behind = toClip(lifted(input.viewPoint, -1.5 - 2.0 * frame.detail));
  fragmentOutputs.fragDepth = max(behind.z / behind.w - 2.0 * fwidth(depth), 0.0);`;

/** In a blend, a ghost that has a tint keeps it, and stands out among the others. */
export function tintedXrayShader(variant: MeshVariant): string {
  const body = xrayBody(variant, 'mix(frame.ghost, vec4f(partColor.bgr, 0.25), partColor.a)');
  return surfaceShader(variant, '', body + STEP_BACK);
}

export const GHOST_ALPHA = 0.22;

/** Written without blending, so that the ghost is as faint over ten layers of a part as over one. */
export function ghostShader(variant: MeshVariant): string {
  return surfaceShader(variant, '', `fragmentOutputs.color = vec4f(0.12, 0.28, 0.9, 1.0) * ${GHOST_ALPHA};`);
}
