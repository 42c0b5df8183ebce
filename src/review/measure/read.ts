import type { Model } from '../../model/model';
import { KIND_NAMES, type MeasureKind } from './measurement';
import { readAngle, readCorner } from './readings/angles';
import { readClearance } from './readings/clearance';
import { readGap } from './readings/gaps';
import { CannotMeasure, pin, type Reading } from './readings/reading';
import { readDistance, readLength, readRound, readSpacing } from './readings/sizes';
import { readThickness } from './readings/thickness';
import { nameOfTarget, type Target } from './target';
import { accepts, ANYTHING, SHEET_KINDS, wantsAfter } from './wants';

function check(kind: MeasureKind, targets: readonly Target[]): void {
  const isThreePoints = kind === 'angle' && targets.length === 3;
  targets.forEach((target, at) => {
    const wants = isThreePoints ? ANYTHING : wantsAfter(kind, targets.slice(0, at));
    if (!wants) throw new CannotMeasure(`${KIND_NAMES[kind]} takes ${at}, not ${targets.length}.`);
    if (!accepts(wants, target))
      throw new CannotMeasure(
        `${KIND_NAMES[kind]} takes ${wants.words}, not a ${nameOfTarget(target).toLowerCase()}.`,
      );
  });
  const missing = !isThreePoints && wantsAfter(kind, targets);
  if (missing) throw new CannotMeasure(`${KIND_NAMES[kind]} also takes ${missing.words}.`);
}

/** Takes a measurement of the model, or with none of a sheet. Throws `CannotMeasure` if the targets do not suit it. */
export function read(kind: MeasureKind, targets: readonly Target[], model: Model | null): Reading {
  if (!model && !SHEET_KINDS.includes(kind))
    throw new CannotMeasure(`${KIND_NAMES[kind]} is measured on the model.`);
  check(kind, targets);
  const reading = readChecked(kind, targets, model);
  return kind === 'clearance'
    ? reading
    : { ...reading, picked: targets.map((each) => pin(each, each.point)) };
}

function readChecked(kind: MeasureKind, [a, b, c]: readonly Target[], model: Model | null): Reading {
  const axisCount = model ? 3 : 2;
  switch (kind) {
    case 'distance':
      return readDistance(a, b, axisCount);
    case 'length':
      return readLength(a, axisCount);
    case 'diameter':
    case 'radius':
      return readRound(a, kind);
    case 'spacing':
      return readSpacing(a, b, axisCount);
    case 'angle':
      return c ? readCorner(a, b, c) : readAngle(a, b);
    case 'gap':
      return readGap(a, b);
    case 'thickness':
      return readThickness(model!, a);
    case 'clearance':
      return readClearance(model!, a, b);
  }
}
