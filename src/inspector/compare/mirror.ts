import type { Workspace } from '../../model/workspace';
import type { Lineup } from '../../review/compare/view/lineup';

/**
 * Hides in the scene what the user has hidden, and the same parts of a guest. A revision that was hidden whole, to
 * see the other, is shown all the same, and so is the chosen change. Returns whether that was hidden.
 */
export function mirrorHiding(
  own: Workspace,
  scene: Workspace,
  lineup: Lineup,
  chosen: readonly number[],
): boolean {
  const { older, newer, firstGuest, changes, model } = lineup;
  const { visibility } = own;
  const hidden = visibility.snapshot().filter((row) => row !== older && row !== newer);
  const open = Math.min(older, newer);
  const showsVoids = own.voids.some((row) => !visibility.isHidden(row));
  for (const row of scene.voids)
    if (row < firstGuest ? visibility.isHidden(row) : !showsVoids) hidden.push(row);
  for (const row of scene.markers) if (row >= firstGuest) hidden.push(row);
  if (model.parts.count > firstGuest && visibility.anyHidden && !visibility.isHidden(open))
    for (const { before, after } of changes)
      if (before !== null && after !== null && visibility.isHidden(Math.min(before, after)))
        hidden.push(Math.max(before, after));
  scene.visibility.hideOnly(hidden);
  const isChosenHidden = chosen.some((row) => scene.visibility.isHidden(row));
  if (isChosenHidden) scene.visibility.show(chosen);
  return isChosenHidden;
}

/** A chosen change has a cage in each revision, unless one of its faces or edges is selected. */
export function mirrorSelection({ selection }: Workspace, scene: Workspace, chosen: readonly number[]): void {
  if (selection.feature) scene.selection.setFeature(selection.feature);
  else scene.selection.set(chosen.length > 0 ? chosen : selection.ids);
}
