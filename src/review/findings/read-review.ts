import * as v from 'valibot';
import { cross, length, subtract } from '../../geometry/vec3';
import { checkedSection } from '../section/section-state';
import { FORMAT_NAME, REVIEW_LIMITS, VERSION } from './constants';
import { reviewFile, type Item, type ReviewFile } from './format';
import { ReviewError } from './review-error';

/** Windows writes UTF-16 with one of these first. */
const BYTE_ORDER_MARKS: Readonly<Record<string, string>> = { '255,254': 'utf-16le', '254,255': 'utf-16be' };
/** A message quotes only so much of a wrong value. */
const LONGEST_REASON = 160;

const damaged = (reason: string): ReviewError => new ReviewError('damaged', `It is damaged. ${reason}`);

function tooLarge(what: keyof typeof REVIEW_LIMITS): ReviewError {
  const limit = REVIEW_LIMITS[what].toLocaleString('en');
  return new ReviewError('too-large', `It has more than ${limit} ${what}, which is the limit.`);
}

async function textOf(file: Blob): Promise<string> {
  if (file.size > REVIEW_LIMITS.bytes) throw tooLarge('bytes');
  const bytes = new Uint8Array(await file.arrayBuffer());
  const start = bytes.subarray(0, 2).join();
  if (start === '80,75')
    throw new ReviewError(
      'not-a-review',
      'It is a ZIP or BCF file. Only Partscope’s own JSON file can be imported.',
    );
  try {
    return new TextDecoder(BYTE_ORDER_MARKS[start] ?? 'utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new ReviewError(
      'damaged',
      'It is not UTF-8 text. If it is a review that was edited, save it as UTF-8.',
    );
  }
}

function parse(text: string): unknown {
  if (text.trim() === '') throw new ReviewError('not-a-review', 'It is empty.');
  if (text.includes('\0'))
    throw new ReviewError('damaged', 'It holds zero bytes. If it is UTF-16, save it as UTF-8.');
  try {
    return JSON.parse(text);
  } catch (error) {
    if (!text.trimStart().startsWith('{')) return null;
    throw damaged(`It is not valid JSON, and may be cut short (${(error as Error).message}).`);
  }
}

function explain(issue: v.BaseIssue<unknown>): string {
  const place = (issue.path ?? [])
    .map(({ key }) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`))
    .join('')
    .slice(1);
  if (issue.received === 'undefined') return `${place} is missing.`;
  return `At ${place}: ${issue.message.slice(0, LONGEST_REASON)}.`;
}

/** Refuses views that have the right form but cannot be shown. */
function checkViews(items: readonly Item[]): void {
  items.forEach((item, at) => {
    if (!('viewpoint' in item)) return;
    const { camera, section } = item.viewpoint;
    try {
      checkedSection(section);
    } catch (error) {
      throw damaged(`At items[${at}].viewpoint.section: ${(error as Error).message}`);
    }
    const spread = length(cross(subtract(camera.target, camera.eye), camera.up));
    if (!(spread > 0 && spread < Infinity))
      throw damaged(`At items[${at}].viewpoint.camera: It looks nowhere, or along its own up.`);
  });
}

/** Every failure is a `ReviewError` that gives the reason. */
export async function readReview(source: Blob | string): Promise<ReviewFile> {
  const data = parse(await textOf(typeof source === 'string' ? new Blob([source]) : source));
  if (!v.is(v.looseObject({ format: v.literal(FORMAT_NAME) }), data))
    throw new ReviewError('not-a-review', 'It is not a Partscope review file.');
  if (typeof data.version === 'number' && data.version > VERSION)
    throw new ReviewError(
      'newer',
      `It is version ${data.version}, from a newer Partscope. This one reads up to version ${VERSION}. Update Partscope.`,
    );
  for (const what of ['items', 'files'] as const)
    if (Array.isArray(data[what]) && data[what].length > REVIEW_LIMITS[what]) throw tooLarge(what);
  const { success, output, issues } = v.safeParse(reviewFile, data, { abortEarly: true });
  if (!success) throw damaged(explain(issues[0]));
  if (new Set(output.items.map(({ id }) => id)).size < output.items.length)
    throw damaged('Two items have the same id.');
  checkViews(output.items);
  return output;
}
