import { packNormal } from '../../geometry/mesh/packed-normal';
import { damaged } from '../import-error';
import { packColor } from '../mesh/colors';
import { VALUE } from './header';
import type { Column, Table } from './tables';

/** What programs call each attribute, the usual names first. */
const NAMES = {
  position: ['x y z'],
  normal: ['nx ny nz', 'normal_x normal_y normal_z'],
  color: ['red green blue', 'diffuse_red diffuse_green diffuse_blue', 'r g b'],
  uv: ['s t', 'u v', 'texture_u texture_v', 'texture_s texture_t'],
  corners: ['vertex_indices', 'vertex_index'],
  cornerUvs: ['texcoord'],
  texture: ['texnumber'],
  ends: ['vertex1 vertex2'],
};
const KNOWN = new Set(Object.values(NAMES).flat().join(' ').split(' '));

export function isKnownProperty(name: string): boolean {
  return KNOWN.has(name);
}

/** None if the table lacks any of the attribute's properties. */
export function columnsOf(table: Table | undefined, attribute: keyof typeof NAMES): Column[] {
  const spellings = NAMES[attribute].map((names) => names.split(' ').map((name) => table?.columns.get(name)));
  return spellings.find((columns): columns is Column[] => columns.every(Boolean)) ?? [];
}

export function coordinatesOf(vertices: Table): Float64Array {
  const axes = columnsOf(vertices, 'position');
  if (axes.length === 0) throw damaged('its vertices have no x, y and z');
  const coordinates = new Float64Array(vertices.count * 3);
  axes.forEach(({ values }, axis) => {
    for (let vertex = 0; vertex < vertices.count; vertex++) coordinates[vertex * 3 + axis] = values[vertex];
  });
  return coordinates;
}

/** Packed, one a row. */
export function normalsOf(vertices: Table): Uint32Array | undefined {
  const [x, y, z] = columnsOf(vertices, 'normal');
  if (!x) return undefined;
  const normals = new Uint32Array(vertices.count);
  for (let row = 0; row < normals.length; row++)
    normals[row] = packNormal(x.values[row], y.values[row], z.values[row]);
  return normals;
}

/** Packed, one a row. Alpha is left out: many scanners write zeros there. */
export function colorsOf(table: Table | undefined): Uint32Array | undefined {
  const channels = columnsOf(table, 'color');
  if (channels.length === 0) return undefined;
  const [red, green, blue] = channels.map(({ values }) => values);
  const exceeds = (limit: number): boolean =>
    channels.some(({ values }) => values.some((value) => value > limit));
  // A type does not settle the range: floats may run to 255, and wide integers only that far.
  const { type } = channels[0];
  const isFraction = (type === VALUE.float32 || type === VALUE.float64) && !exceeds(1.5);
  const full = isFraction ? 1 : type !== VALUE.uint8 && exceeds(256) ? 65535 : 255;
  const colors = new Uint32Array(red.length);
  for (let row = 0; row < colors.length; row++)
    colors[row] = packColor(red[row], green[row], blue[row], full);
  return colors;
}
