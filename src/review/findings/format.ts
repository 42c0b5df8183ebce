/**
 * The review file, which docs/review-file.md describes. The browser's storage holds the same items. Version 2 only
 * adds to version 1. Every later release must read both, so this names nothing that the tools are free to change.
 */
import * as v from 'valibot';
import { uniformScale } from '../../geometry/affine';
import { PICTURE_URL } from '../picture';
import { FORMAT_NAME, REVIEW_LIMITS, STATUSES } from './constants';

const number = v.pipe(v.number(), v.finite());
const positive = v.pipe(number, v.gtValue(0));
const ordinal = v.pipe(v.number(), v.safeInteger(), v.minValue(1));
const name = v.pipe(v.string(), v.regex(/\S/, 'It is blank'));
const date = v.pipe(
  v.string(),
  v.isoTimestamp('It is no date and time such as 2027-01-31T09:30:00Z'),
  v.check((text) => Number.isFinite(Date.parse(text)), 'There is no such date'),
  // In one form, dates sort as text.
  v.transform((text) => new Date(text).toISOString()),
);
const vec2 = v.pipe(v.strictTuple([number, number]), v.readonly());
const vec3 = v.pipe(v.strictTuple([number, number, number]), v.readonly());

const picture = v.nullable(
  v.pipe(v.string(), v.regex(PICTURE_URL, 'It is not the data URL of a PNG, JPEG or WebP picture')),
);

const signature = v.object({
  kind: v.picklist(['model', 'drawing']),
  digest: v.string(),
  names: v.pipe(v.array(number), v.maxLength(64)),
  size: vec3,
});

export const fileRecord = v.object({
  key: name,
  name: v.string(),
  signature,
  unit: v.nullable(v.picklist(['mm', 'cm', 'm', 'in', 'ft'])),
  upAxis: v.nullable(v.picklist(['y', 'z'])),
  unrelated: v.optional(v.array(v.string())),
});

const home = v.object({
  file: name,
  placement: v.optional(
    v.pipe(
      v.array(number),
      v.length(12),
      v.check((affine) => Boolean(uniformScale(affine)), 'It does more than turn, move and scale evenly'),
    ),
  ),
});

const step = v.union([v.string(), v.strictTuple([v.string(), ordinal, ordinal])]);
const partName = v.object({ path: v.array(step), globalId: v.optional(v.string()), centre: vec3 });
const partRef = v.object({ file: name, ...partName.entries });
const partGroups = v.array(
  v.object({
    file: name,
    globalIds: v.optional(v.array(v.string())),
    parent: v.optional(partName),
    children: v.optional(v.array(step)),
  }),
);

const scene = v.object({
  visibility: v.object({ mode: v.picklist(['hide', 'isolate']), parts: partGroups, voids: partGroups }),
  section: v.object({
    planes: v.pipe(v.array(v.object({ point: vec3, normal: vec3, isOn: v.boolean() })), v.maxLength(6)),
    box: v.nullable(
      v.object({ centre: vec3, axes: v.strictTuple([vec3, vec3, vec3]), size: vec3, isOn: v.boolean() }),
    ),
  }),
  explode: v.object({ amount: v.pipe(number, v.minValue(0), v.maxValue(1)), level: ordinal }),
});

const viewpoint = v.object({
  camera: v.object({
    eye: vec3,
    target: vec3,
    up: vec3,
    pivot: vec3,
    fov: v.pipe(positive, v.ltValue(Math.PI)),
    projection: v.picklist(['perspective', 'orthographic']),
  }),
  ...scene.entries,
  xray: v.boolean(),
  selection: partGroups,
});

const common = {
  id: v.pipe(v.string(), v.nonEmpty()),
  created: date,
  modified: date,
  edits: v.optional(v.record(v.string(), ordinal), {}),
  files: v.pipe(v.array(home), v.nonEmpty()),
};

const partPair = v.object({ a: partRef, b: partRef });

const note = v.object({
  type: v.literal('note'),
  ...common,
  number: ordinal,
  title: v.string(),
  text: v.string(),
  status: v.picklist(STATUSES),
  author: v.string(),
  pin: v.nullable(v.object({ part: partRef, at: vec3 })),
  clash: v.optional(partPair),
  viewpoint,
  picture,
});

const view = v.object({ type: v.literal('view'), ...common, order: number, name, viewpoint, picture });

const measureKind = v.picklist([
  'distance',
  'length',
  'diameter',
  'radius',
  'spacing',
  'angle',
  'gap',
  'thickness',
  'clearance',
]);
const snap = v.picklist(['vertex', 'midpoint', 'centre', 'edge', 'face', 'point', 'part']);

const measurement = v.object({
  type: v.literal('measurement'),
  ...common,
  number: ordinal,
  kind: measureKind,
  anchors: v.pipe(v.array(v.object({ snap, part: partRef, at: vec3 })), v.nonEmpty(), v.maxLength(3)),
  value: number,
});

const sheetAnchor = v.object({
  snap,
  at: vec2,
  line: v.optional(v.pipe(v.strictTuple([vec2, vec2]), v.readonly())),
  arc: v.optional(v.object({ centre: vec2, start: vec2, sweep: number })),
  toLayout: v.optional(v.pipe(v.strictTuple([number, number, number, number, number, number]), v.readonly())),
});

const sheetMeasurement = v.object({
  type: v.literal('sheet-measurement'),
  ...common,
  number: ordinal,
  kind: measureKind,
  sheet: v.object({
    drawing: v.string(),
    layout: v.string(),
    unit: v.nullable(v.string()),
  }),
  anchors: v.pipe(v.array(sheetAnchor), v.nonEmpty(), v.maxLength(3)),
});

const density = v.pipe(
  v.object({
    type: v.literal('density'),
    ...common,
    of: v.picklist(['material', 'item', 'rest']),
    name: v.string(),
    density: positive,
  }),
  v.check(({ of, name }) => of === 'rest' || name !== '', 'It names no material or item'),
);

const acceptedPair = v.object({
  ...partPair.entries,
  kind: v.picklist(['clash', 'clearance', 'contact']),
  cause: v.nullable(v.picklist(['overlap', 'inside', 'duplicate'])),
  distance: number,
  extent: v.pipe(number, v.minValue(0)),
});

const acceptance = v.object({
  type: v.literal('acceptance'),
  ...common,
  author: v.string(),
  pairs: v.array(acceptedPair),
});

export const item = v.variant('type', [note, view, measurement, sheetMeasurement, density, acceptance]);

export const reviewFile = v.object({
  format: v.literal(FORMAT_NAME),
  version: v.picklist([1, 2]),
  exported: date,
  files: v.pipe(v.array(fileRecord), v.maxLength(REVIEW_LIMITS.files)),
  items: v.pipe(v.array(item), v.maxLength(REVIEW_LIMITS.items)),
});

/** How some files were last shown. It is kept in the browser alone. */
export const lastScene = v.object({ saved: date, files: common.files, ...scene.entries });

export type Signature = v.InferOutput<typeof signature>;
export type FileRecord = v.InferOutput<typeof fileRecord>;
export type Home = v.InferOutput<typeof home>;
export type Step = v.InferOutput<typeof step>;
export type PartName = v.InferOutput<typeof partName>;
export type PartRef = v.InferOutput<typeof partRef>;
export type PartGroup = v.InferOutput<typeof partGroups>[number];
export type PartPair = v.InferOutput<typeof partPair>;
export type AcceptedPair = v.InferOutput<typeof acceptedPair>;
export type StoredScene = v.InferOutput<typeof scene>;
export type StoredViewpoint = v.InferOutput<typeof viewpoint>;
export type LastScene = v.InferOutput<typeof lastScene>;
export type Item = v.InferOutput<typeof item>;
export type ItemOf<Type extends Item['type']> = Extract<Item, { type: Type }>;
export type ReviewFile = v.InferOutput<typeof reviewFile>;
