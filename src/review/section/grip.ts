import type { Drag } from './drags';

/** What the pointer is doing with the section's handles. */
export type Grip =
  | { readonly step: 'idle' }
  | { readonly step: 'hovering'; readonly key: string }
  | { readonly step: 'dragging'; readonly key: string; readonly drag: Drag };

export type GripInput =
  | { readonly type: 'hover' | 'leave'; readonly key: string }
  | { readonly type: 'grab'; readonly drag: Drag }
  | { readonly type: 'release' };

export const IDLE: Grip = { step: 'idle' };

export function advanceGrip(grip: Grip, input: GripInput): Grip {
  if (input.type === 'release') return IDLE;
  if (input.type === 'grab') return { step: 'dragging', key: input.drag.handle.key, drag: input.drag };
  // The pointer runs ahead of the handle that it holds, and may cross others.
  if (grip.step === 'dragging') return grip;
  const isOnIt = grip.step === 'hovering' && grip.key === input.key;
  if (input.type === 'leave') return isOnIt ? IDLE : grip;
  return isOnIt ? grip : { step: 'hovering', key: input.key };
}
