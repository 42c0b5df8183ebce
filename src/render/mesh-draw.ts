import type { DataBuffer } from '@babylonjs/core/Buffers/dataBuffer';
import type { Batch } from './batch';
import type { Draw, DrawState, Painter } from './painter';
import { meshVertexShader, type MeshVariant } from './shaders/mesh-vertex';

/** How one pass colours meshes. */
export interface Shading {
  readonly name: string;
  readonly fragmentShader: (variant: MeshVariant) => string;
}

export interface MeshStyle {
  readonly shading: Shading;
  readonly state: DrawState;
  /** The backs of solids show too, so they are never skipped. */
  readonly isSeeThrough?: boolean;
}

export interface SlotDraw
  extends Pick<Draw, 'vertices' | 'instances' | 'skipsBacks'>, Pick<MeshVariant, 'cut'> {
  readonly buffers: {
    readonly slots: DataBuffer;
    readonly parity?: DataBuffer;
    readonly elements?: DataBuffer;
  };
}

function variantOf({ kind, painted, cutsOut, blended }: Batch, cut: MeshVariant['cut']): MeshVariant {
  if (cut === 'caps') return { kind, painted: false, cutsOut: blended, cut };
  return cut === 'outline'
    ? { kind: 'edges', painted: false, cutsOut: false, cut }
    : { kind, painted, cutsOut, cut };
}

/** One draw call: some slots of one batch. */
export function drawSlots(
  painter: Painter,
  batch: Batch,
  { shading, state, isSeeThrough }: MeshStyle,
  draw: SlotDraw,
): void {
  const variant = variantOf(batch, draw.cut);
  painter.draw({
    ...draw,
    program: {
      key: `${shading.name} ${variant.kind} ${variant.painted} ${variant.cutsOut} ${variant.cut}`,
      sources: () => ({
        vertexSource: meshVertexShader(variant),
        fragmentSource: shading.fragmentShader(variant),
      }),
    },
    state,
    skipsBacks: draw.skipsBacks && batch.closed && !isSeeThrough,
    asLines: variant.kind === 'edges',
    buffers: { ...batch.page, ...batch.records, ...draw.buffers },
    textures: variant.painted ? batch.textures : {},
  });
}
