import type { Model } from '../../model/model';
import { formatNumber, LENGTH_UNITS, type LengthUnit } from '../../model/units';
import type { Clash } from './clash';

type Severity = Pick<Clash, 'kind' | 'cause' | 'distance'>;

/** The unit that gaps are told in where sizes are told in this one. */
export function finerThan(unit: LengthUnit): LengthUnit {
  return unit === 'm' ? 'mm' : unit === 'ft' ? 'in' : unit;
}

/** To three digits, which is what triangles can vouch for. A building's clashes are still told in millimetres. */
function formatDistance(distance: number, unit: LengthUnit): string {
  const size = Math.abs(distance);
  const shown = size < LENGTH_UNITS[unit] ? finerThan(unit) : unit;
  return `${formatNumber(size, shown, 1, size * 1000)} ${shown}`;
}

/** Such as '1.5 mm deep'. */
export function severityOf({ kind, cause, distance }: Severity, unit: LengthUnit): string {
  if (kind === 'contact') return 'Touching';
  if (kind === 'clearance') return `${formatDistance(distance, unit)} gap`;
  if (cause === 'duplicate') return 'Duplicate';
  return cause === 'inside' ? 'Wholly inside' : `${formatDistance(distance, unit)} deep`;
}

/** Such as 'Bolt cuts 1.5 mm into Flange'. */
export function sentenceFor({ parts }: Model, clash: Clash, unit: LengthUnit): string {
  const [a, b, length] = [parts.name[clash.a], parts.name[clash.b], formatDistance(clash.distance, unit)];
  if (clash.kind === 'contact') return `${a} touches ${b}`;
  if (clash.kind === 'clearance') return `${a} is only ${length} from ${b}`;
  if (clash.cause === 'duplicate') return `${a} is a duplicate of ${b}, in the same place`;
  return clash.cause === 'inside' ? `${a} lies wholly inside ${b}` : `${a} cuts ${length} into ${b}`;
}
