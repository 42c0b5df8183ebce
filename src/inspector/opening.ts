import type { LoadSink } from '../formats/worker/load-queue';
import { isEmpty } from '../geometry/box';
import { asRead } from '../model/open-files';
import type { Wiring } from './wiring';

/** Shows one load as it arrives, and puts back what was open, with its view, if the load does not finish. */
export function beginOpening({ workspace, navigator, navigated, sheet }: Wiring, replace: boolean): LoadSink {
  const base = replace || workspace.files.length === 0 ? null : workspace.files;
  let restore: (() => void) | null = null;
  // The view follows a growing model until the user moves it.
  let follows = base === null;
  let stopWatching = (): void => {};

  return {
    show(models, isComplete) {
      const files = [...(base ?? []), ...models.map(asRead)];
      stopWatching();
      const isFirst = restore === null;
      if (isFirst) {
        const [restoreWorkspace, pose] = [workspace.checkpoint(), navigator.goal];
        restore = () => {
          restoreWorkspace();
          if (!base) navigator.jumpTo(pose);
        };
      }
      if (isFirst) sheet.reveal('model');
      if (isFirst && !base) workspace.replace(files, isComplete);
      else workspace.update(files, isComplete);
      // What told the last model's parts apart may mean nothing for this one.
      if (isComplete && !base) workspace.colouring.by = null;
      if (follows) navigator.present(workspace.boxToFrame([], true));
      // Moving about before there is anything to see does not count.
      if (!isComplete && !isEmpty(workspace.bounds)) stopWatching = navigated.listen(() => (follows = false));
    },
    prepareFor: (drawings) => sheet.stage.prepare(drawings),
    showDrawings(drawings) {
      workspace.drawings.open(drawings, false, () => replace);
      sheet.reveal('sheet');
    },
    undo() {
      stopWatching();
      restore?.();
    },
  };
}
