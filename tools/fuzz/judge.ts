import assert, { AssertionError } from 'node:assert/strict';
import { loadWasm } from '../../src/cli/local-files';
import { withinSeconds } from '../../src/cli/within-seconds';
import { isDrawing } from '../../src/formats/format';
import { ImportError } from '../../src/formats/import-error';
import { readContent } from '../../src/formats/read-content';
import { BrokenEntity } from '../../src/formats/step/part21/parser';
import { ReviewError } from '../../src/review/findings/review-error';
import { importInto, placedNotes, pump, reviewOf, wall } from '../../tests/support/reviews';
import type { Case } from './cases';
import type { Verdict } from './protocol';
import { checkDrawing, checkModel, checkWords } from './soundness';

let reviewed: Promise<unknown[]> | undefined;

/** Returns the warnings. */
async function open({ fileName, bytes, beside }: Case): Promise<readonly string[]> {
  if (fileName === 'review.json') {
    const review = reviewOf(await (reviewed ??= Promise.all([pump(), wall()])));
    await importInto(review, new Blob([bytes]));
    placedNotes(review);
    return [];
  }
  const content = await readContent(bytes, {
    fileName,
    readReference: async (name) =>
      Object.hasOwn(beside, name) ? beside[name] : Promise.reject(new Error('it is absent')),
    loadWasm,
    withinSeconds,
    progress: () => {},
  });
  if (isDrawing(content)) checkDrawing(content);
  else checkModel(content);
  return content.warnings;
}

/** Throws whatever the reader did not mean to say. */
function checkRefusal(error: unknown, fileName: string): string {
  if (error instanceof ReviewError) return error.message;
  if (!(error instanceof ImportError)) throw error;
  if (!(error.cause instanceof ImportError || error.cause instanceof BrokenEntity)) throw error.cause;
  assert(error.message.startsWith(`Cannot open ${fileName}. `), 'the refusal does not name the file');
  return error.message;
}

function describe(fault: unknown): string {
  if (fault instanceof AssertionError) return fault.message;
  const frame = fault instanceof Error && /\/(src\/[^:]+:\d+)/.exec(fault.stack ?? '')?.[1];
  return `${String(fault)}${frame ? ` at ${frame}` : ''}`;
}

/** A case must end in something sound, or in a refusal that its reader meant to make. */
export async function judge(given: Case): Promise<Verdict> {
  try {
    const verdict = await open(given).then(
      (warnings): Verdict => ({ outcome: 'opened', detail: warnings.join(' ') }),
      (error): Verdict => ({ outcome: 'refused', detail: checkRefusal(error, given.fileName) }),
    );
    checkWords(verdict.detail);
    return verdict;
  } catch (fault) {
    return { outcome: 'fault', detail: describe(fault) };
  }
}
