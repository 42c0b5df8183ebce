import type { MeshVariant } from './mesh-vertex';
import { surfaceShader } from './surface';

/** Writes the part's id plus one, and its depth. The depth of a line or a point is negated to mark it. */
export function pickShader(variant: MeshVariant): string {
  return surfaceShader(
    variant,
    '',
    /* wgsl */ `
  fragmentOutputs.fragData0 = vec4u(input.partAndMaterial.x + 1u);
  fragmentOutputs.fragData1 = vec4f(${variant.kind === 'triangles' ? '' : '-'}depth);`,
  );
}

/** Empties the scissor box. A real clear would cost the whole viewport for 25 pixels. */
export const PICK_CLEAR_WGSL = /* wgsl */ `
@fragment
fn main(input: FragmentInputs) -> FragmentOutputs {
  fragmentOutputs.fragData0 = vec4u(0u);
  fragmentOutputs.fragData1 = vec4f(0.0);
}
`;
