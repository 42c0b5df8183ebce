import { expose, transfer, wrap } from 'comlink';
import { buffersOfDrawing } from '../../formats/worker/transferables';
import type { Drawing } from '../../model/drawing/drawing';
import { makeSheet } from '../../review/sheet/make-sheet';
import type { SheetRequest } from '../../review/sheet/sheet-request';

const PROGRESS_STEP = 0.02;

function make(request: SheetRequest, port: MessagePort): Drawing {
  const onProgress = wrap<(fraction: number) => void>(port);
  let reported = 0;
  const drawing = makeSheet(request, (fraction) => {
    if (fraction - reported >= PROGRESS_STEP) void onProgress((reported = fraction));
  });
  return transfer(drawing, buffersOfDrawing(drawing));
}

export type MakeInWorker = typeof make;
expose(make);
