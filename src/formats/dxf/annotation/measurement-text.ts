import { DEGREE } from '../../../geometry/angles';
import { clamp } from '../../../geometry/vec3';
import type { DimensionStyle } from './dimension-style';

const LENGTHS = { scientific: 1, decimal: 2, engineering: 3, architectural: 4, fractional: 5 } as const;
const ANGLES = { degrees: 0, minutes: 1, grads: 2, radians: 3 } as const;
/** Bits of DIMZIN. DIMAZIN has the same two, two places lower. */
const [NO_LEADING_ZERO, NO_TRAILING_ZEROS] = [4, 8];
const MOST_PLACES = 8;

function decimal(value: number, places: number, zeros: number, style: DimensionStyle): string {
  let text = value.toFixed(clamp(places, 0, MOST_PLACES));
  if (zeros & NO_TRAILING_ZEROS && text.includes('.')) text = text.replace(/\.?0*$/, '');
  if (zeros & NO_LEADING_ZERO) text = text.replace(/^(-?)0\./, '$1.');
  return text.replace('.', String.fromCharCode(style.number('DIMDSEP') || 46));
}

/** `value` is a whole number of `parts`, which is a power of two. */
function fraction(value: number, parts: number): string {
  const whole = Math.floor(value);
  let [above, below] = [Math.round((value - whole) * parts), parts];
  if (!(above > 0)) return String(whole);
  while (above % 2 === 0) [above, below] = [above / 2, below / 2];
  return `${whole > 0 ? `${whole} ` : ''}${above}/${below}`;
}

function lengthIn(value: number, isTolerance: boolean, style: DimensionStyle): string {
  const places = Math.floor(clamp(style.number(isTolerance ? 'DIMTDEC' : 'DIMDEC'), 0, MOST_PLACES));
  const [units, zeros] = [style.number('DIMLUNIT'), style.number(isTolerance ? 'DIMTZIN' : 'DIMZIN')];
  if (units === LENGTHS.scientific) return value.toExponential(places).toUpperCase();
  if (units < LENGTHS.engineering || units > LENGTHS.fractional) return decimal(value, places, zeros, style);
  const parts = (units === LENGTHS.engineering ? 10 : 2) ** places;
  const rounded = Math.round(value * parts) / parts;
  if (units === LENGTHS.fractional) return fraction(rounded, parts);
  const [feet, inches] = [Math.floor(rounded / 12), rounded % 12];
  const rest =
    units === LENGTHS.engineering ? decimal(inches, places, zeros, style) : fraction(inches, parts);
  // The lowest two bits say which zeros stay: 1 both, 2 that of feet, 3 that of inches.
  if (feet === 0 && (zeros & 3) % 3 === 0) return `${rest}"`;
  return inches === 0 && zeros % 2 === 0 ? `${feet}'` : `${feet}'-${rest}"`;
}

/** As MTEXT, with its tolerance or its limits. */
export function lengthText(measured: number, sign: string, style: DimensionStyle): string {
  const step = style.number('DIMRND');
  const scaled = measured * Math.abs(style.number('DIMLFAC') || 1);
  const value = step > 0 ? Math.round(scaled / step) * step : scaled;
  const written = (length: number): string => lengthIn(length, true, style);
  const signed = (length: number): string =>
    (length > 0 ? '+' : length < 0 ? '-' : '') + written(Math.abs(length));
  const stacked = (upper: string, lower: string): string =>
    `{\\H${style.number('DIMTFAC')}x;\\S${upper.replaceAll('/', '\\/')}^ ${lower};}`;
  const [plus, minus] = [style.number('DIMTP'), style.number('DIMTM')];
  if (style.number('DIMLIM')) return sign + stacked(written(value + plus), written(value - minus));
  const text = style.template.replace(
    '<>',
    (style.template.startsWith('<>') ? sign : '') + lengthIn(value, false, style),
  );
  if (!style.number('DIMTOL')) return text;
  return text + (plus === minus ? `±${written(plus)}` : stacked(signed(plus), signed(-minus)));
}

export function angleText(degrees: number, style: DimensionStyle): string {
  const places = style.number(style.number('DIMADEC') < 0 ? 'DIMDEC' : 'DIMADEC');
  const written = (value: number): string => decimal(value, places, style.number('DIMAZIN') << 2, style);
  const units = style.number('DIMAUNIT');
  if (units === ANGLES.grads) return `${written(degrees / 0.9)}g`;
  if (units === ANGLES.radians) return `${written(degrees * DEGREE)}r`;
  if (units !== ANGLES.minutes || places === 0) return `${written(degrees)}°`;
  const seconds = places > 2 ? Math.round(degrees * 3600) : Math.round(degrees * 60) * 60;
  const text = `${Math.floor(seconds / 3600)}°${Math.floor(seconds / 60) % 60}'`;
  return places > 2 ? `${text}${seconds % 60}"` : text;
}
