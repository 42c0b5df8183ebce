import type { Inspector } from '../inspector';

/** X-ray, colouring and an explosion each draw the model their own way, which a comparison cannot be laid over. */
export function hasOtherLook({ xray, colouring, explode }: Inspector): boolean {
  return xray.isOn || colouring.by !== null || explode.amount > 0;
}

/** Turns them off. Returns the function that turns them on again, unless another model has been opened. */
export function setOtherLooksAside({ xray, colouring, explode, internals }: Inspector): () => void {
  const [{ isOn }, { by }, { amount }, { generation }] = [xray, colouring, explode, internals.workspace];
  xray.isOn = false;
  if (by) colouring.by = null;
  if (amount > 0) explode.clear();
  return () => {
    if (generation !== internals.workspace.generation) return;
    if (isOn) xray.isOn = true;
    if (by) colouring.by = by;
    if (amount > 0) explode.set({ amount });
  };
}
