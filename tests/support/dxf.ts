/** A list gives a group for each of its items. A point, under the code of its x, gives one for each coordinate. */
type Value = string | number | readonly number[] | readonly string[] | readonly (readonly number[])[];
export type Group = readonly [code: number, value: string | number];
/** An object's groups come in the order of their codes. Give several objects where the order matters. */
export type Groups = Readonly<Record<number, Value>>;

function isPointCode(code: number): boolean {
  return (code >= 10 && code <= 18) || (code >= 110 && code <= 112) || (code >= 210 && code <= 213);
}

function groupsOf(code: number, value: Value): Group[] {
  if (typeof value !== 'object') return [[code, value]];
  if (isPointCode(code) && typeof value[0] === 'number')
    return (value as readonly number[]).map((part, axis) => [code + 10 * axis, part]);
  return value.flatMap((item) => groupsOf(code, item));
}

/** An entity, an entry of a table or an object: `record('LINE', { 8: 'Walls', 10: [0, 0], 11: [4, 3] })`. */
export function record(type: string, ...parts: readonly Groups[]): Group[] {
  const entries = parts.flatMap((part) => Object.entries(part));
  return [[0, type], ...entries.flatMap(([code, value]) => groupsOf(Number(code), value))];
}

export function line(from: readonly number[], to: readonly number[], more: Groups = {}): Group[] {
  return record('LINE', more, { 10: from, 11: to });
}

export function text(value: string, at: readonly number[], height: number, more: Groups = {}): Group[] {
  return record('TEXT', { 1: value, 10: at, 40: height, ...more });
}

/** Each vertex is x, y and, if it has one, a bulge. */
export function polyline(vertices: readonly (readonly number[])[], more: Groups = {}): Group[] {
  const points = vertices.map(([x, y, bulge]): Groups => ({ 10: [x, y], ...(bulge ? { 42: bulge } : {}) }));
  return record('LWPOLYLINE', { 90: vertices.length, ...more }, ...points);
}

export function block(name: string, entities: readonly Group[][], more: Groups = {}): Group[] {
  return [...record('BLOCK', { 2: name, 10: [0, 0], ...more }), ...entities.flat(), ...record('ENDBLK')];
}

export interface DxfParts {
  /** By name, such as `{ $INSUNITS: { 70: 4 } }`. */
  readonly header?: Readonly<Record<string, Groups>>;
  /** The entries of all tables: LAYER, LTYPE, STYLE and so on. */
  readonly tables?: readonly Group[][];
  readonly blocks?: readonly Group[][];
  readonly entities?: readonly Group[][];
  readonly objects?: readonly Group[][];
  /** Paper layouts, in the order of their tabs: the entities of each by its name. */
  readonly layouts?: Readonly<Record<string, readonly Group[][]>>;
}

/** The page of every layout: A4, lying on its long side, with no margins. */
const PAGE = { 44: 297, 45: 210, 72: 1 };

export function dxfGroups({
  header = {},
  tables = [],
  blocks = [],
  entities = [],
  objects = [],
  layouts = {},
}: DxfParts): Group[] {
  const sheets = Object.entries(layouts).map(([name, content], at) => {
    const [space, handle] = [`*Paper_Space${at}`, `FF${at}`];
    return {
      entry: record('BLOCK_RECORD', { 2: space, 5: handle }),
      block: block(space, content),
      object: record(
        'LAYOUT',
        { 100: 'AcDbPlotSettings' },
        PAGE,
        { 100: 'AcDbLayout' },
        { 1: name, 71: at + 1, 330: handle },
      ),
    };
  });
  const entries = [...tables, ...sheets.map(({ entry }) => entry)];
  const table = (type: string): Group[] => [
    ...record('TABLE', { 2: type }),
    ...entries.filter(([[, own]]) => own === type).flat(),
    ...record('ENDTAB'),
  ];
  const section = (name: string, content: readonly Group[][]): Group[] =>
    content.length > 0 || name === 'ENTITIES'
      ? [...record('SECTION', { 2: name }), ...content.flat(), ...record('ENDSEC')]
      : [];
  return [
    ...section(
      'HEADER',
      Object.entries(header).map(([name, value]) => record('', { 9: name }, value).slice(1)),
    ),
    ...section('TABLES', [...new Set(entries.map(([[, type]]) => String(type)))].map(table)),
    ...section('BLOCKS', [...blocks, ...sheets.map((sheet) => sheet.block)]),
    ...section('ENTITIES', entities),
    ...section('OBJECTS', [...objects, ...sheets.map(({ object }) => object)]),
    ...record('EOF'),
  ];
}

/** The text of a DXF file. */
export function dxf(parts: DxfParts): string {
  return dxfGroups(parts)
    .map(([code, value]) => `${code}\n${value}\n`)
    .join('');
}

// prettier-ignore
const BINARY_TYPES = [
  [59, Float64Array], [79, Int16Array], [99, Int32Array], [149, Float64Array], [179, Int16Array], [239, Float64Array],
  [289, Int16Array], [299, Uint8Array], [409, Int16Array], [459, Int32Array], [1059, Float64Array], [1070, Int16Array],
  [1071, Int32Array],
] as const;

/** A binary DXF file. Before R14 a code takes one byte. */
export function binaryDxf(groups: readonly Group[], codeSize: 1 | 2): Uint8Array {
  const valueOf = ([code, value]: Group): Uint8Array =>
    typeof value === 'string'
      ? Buffer.from(`${value}\0`, 'latin1')
      : new Uint8Array(BINARY_TYPES.find(([last]) => code <= last)![1].of(value).buffer);
  const codeOf = ([code]: Group): Uint8Array =>
    Uint8Array.from(
      codeSize === 1 && code < 255 ? [code] : [...(codeSize === 1 ? [255] : []), code & 255, code >> 8],
    );
  return Buffer.concat([
    Buffer.from('AutoCAD Binary DXF\r\n\x1a\0'),
    ...groups.flatMap((group) => [codeOf(group), valueOf(group)]),
  ]);
}
