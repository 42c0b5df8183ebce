import { damaged, ImportError } from '../import-error';
import { TextScanner } from '../mesh/text-scanner';

export const VALUE = {
  int8: 0,
  uint8: 1,
  int16: 2,
  uint16: 3,
  int32: 4,
  uint32: 5,
  float32: 6,
  float64: 7,
  int64: 8,
  uint64: 9,
} as const;
export type ValueType = (typeof VALUE)[keyof typeof VALUE];
/** In bytes, by type. */
export const VALUE_SIZES = [1, 1, 2, 2, 4, 4, 4, 8, 8, 8];

const TYPE_NAMES = new Map<string, ValueType>(
  Object.entries({
    ...VALUE,
    char: VALUE.int8,
    uchar: VALUE.uint8,
    short: VALUE.int16,
    ushort: VALUE.uint16,
    int: VALUE.int32,
    uint: VALUE.uint32,
    float: VALUE.float32,
    double: VALUE.float64,
  }),
);

const ENCODINGS = ['ascii', 'binary_little_endian', 'binary_big_endian'] as const;

export interface PlyProperty {
  /** In lower case. */
  readonly name: string;
  readonly type: ValueType;
  /** For a list, the type of its length. */
  readonly countType: ValueType | null;
}

export interface PlyElement {
  readonly name: string;
  readonly count: number;
  readonly properties: PlyProperty[];
}

export interface PlyHeader {
  readonly encoding: (typeof ENCODINGS)[number];
  readonly elements: readonly PlyElement[];
  readonly comments: readonly string[];
  /** As MeshLab names them, in comments. */
  readonly textures: readonly string[];
  readonly dataStart: number;
}

export function readHeader(bytes: Uint8Array): PlyHeader {
  const scanner = new TextScanner(bytes);
  scanner.findWord();
  if (scanner.restOfLine().toLowerCase() !== 'ply')
    throw new ImportError('unknown-format', 'It is not a PLY file: its first line is not “ply”.');
  const usesCrLf = bytes[scanner.at] === 13 && bytes[scanner.at + 1] === 10;
  const elements: PlyElement[] = [];
  const [comments, textures]: string[][] = [[], []];
  let encoding: PlyHeader['encoding'] | undefined;
  const typeNamed = (name: string): ValueType => {
    if (!TYPE_NAMES.has(name)) throw scanner.fault('has a property of an unknown type');
    return TYPE_NAMES.get(name)!;
  };

  while (scanner.findWord()) {
    const line = scanner.restOfLine();
    const [keyword, ...words] = line.toLowerCase().split(/\s+/);
    if (keyword === 'format') encoding = ENCODINGS.find((each) => each === words[0]);
    else if (keyword === 'element') {
      if (!/^\d+$/.test(words[1])) throw scanner.fault('does not say how many elements there are');
      elements.push({ name: words[0], count: Number(words[1]), properties: [] });
    } else if (keyword === 'property') {
      if (elements.length === 0) throw scanner.fault('has a property before any element');
      const countType = words[0] === 'list' ? typeNamed(words.splice(0, 2)[1]) : null;
      elements.at(-1)!.properties.push({ name: words[1], type: typeNamed(words[0]), countType });
    } else if (keyword === 'end_header') {
      if (!encoding) throw damaged('its header names no known format');
      // Binary data may itself begin with a line feed.
      const isPair =
        bytes[scanner.at] === 13 && bytes[scanner.at + 1] === 10 && (usesCrLf || bytes[3] !== 13);
      return { encoding, elements, comments, textures, dataStart: scanner.at + (isPair ? 2 : 1) };
    } else if (elements.length > 0 && !/^(comment|obj_info|#)/.test(keyword)) {
      // Before the elements, some programs write remarks with no keyword.
      throw scanner.fault('is not a part of a header, and no “end_header” comes before it');
    } else if (words[0] === 'texturefile') textures.push(line.replace(/^\S+\s+\S+\s*/, ''));
    else comments.push(line.replace(/^(comment|obj_info)\s*/i, ''));
  }
  throw damaged('its header has no “end_header”');
}
