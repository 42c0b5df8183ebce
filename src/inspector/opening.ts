import type { LoadSink } from '../formats/worker/load-queue';
import { isEmpty } from '../geometry/box';
import type { Model } from '../model/model';
import { asRead, type OpenFile } from '../model/files/open-files';
import type { Wiring } from './wiring';

/** A preview is shown without a pause, which with more rows than this would be felt. */
const MOST_ROWS_PREVIEWED = 200_000;

/** Shows one load as it arrives, and puts back what was open, with its view, if the load does not finish. */
export function beginOpening({ workspace, navigator, navigated, sheet }: Wiring, replace: boolean): LoadSink {
  const base = replace || workspace.files.length === 0 ? null : workspace.files;
  let restore: (() => void) | null = null;
  // The view follows a growing model until the user moves it.
  let follows = base === null;
  let stopWatching = (): void => {};
  const filesOf = (models: readonly Model[]): OpenFile[] => [...(base ?? []), ...models.map(asRead)];

  function show(files: readonly OpenFile[], isComplete: boolean): void {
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
  }

  return {
    preview(models) {
      const files = filesOf(models);
      if (files.reduce((rows, { source }) => rows + source.parts.count, 0) <= MOST_ROWS_PREVIEWED)
        show(files, false);
    },
    async show(models, signal) {
      const files = filesOf(models);
      await workspace.prepare(files, signal);
      signal.throwIfAborted();
      show(files, true);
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
