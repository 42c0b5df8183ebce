import type { Vec3 } from '../../geometry/vec3';
import { PLAIN_MATERIAL, type Material, type TextureRole, type TextureUse } from '../../model/material';
import { toLinear } from '../cad/palette';
import { parseDecimal } from '../decimal';
import { wholeText } from '../limits';
import { visibleAlpha } from '../mesh/colors';
import { textureUse } from '../mesh/mesh-model';
import { placesToLook, type SideFiles } from '../mesh/side-files';
import { isRealSize } from '../near-origin';

/** The statements of one material, by their keywords in lower case. */
export type MtlEntry = ReadonlyMap<string, string>;

const MAP_KEYWORDS: readonly (readonly [TextureRole, string])[] = [
  ['color', 'map_kd'],
  ['emissive', 'map_ke'],
  ['normal', 'norm'],
];
/** An option of a map, with its values. What follows the last is the file's name, which may have spaces. */
const MAP_OPTION =
  /^-(?:([ost]|mm)((?:\s+[-+]?[\d.,]+(?:e[-+]?\d+)?(?=\s)){1,3})|(blend[uv]|bm|boost|cc|clamp|imfchan|texres|type)\s+(\S+))\s+/i;

export function parseMtl(bytes: Uint8Array): Map<string, MtlEntry> {
  const entries = new Map<string, MtlEntry>();
  let entry = new Map<string, string>();
  for (const line of wholeText(bytes).split(/[\r\n]+/)) {
    const [, word = '', rest = ''] = /^(\S+)\s*(.*)$/s.exec(line.trim()) ?? [];
    if (word.toLowerCase() === 'newmtl') entries.set(rest, (entry = new Map<string, string>()));
    else entry.set(word.toLowerCase(), rest);
  }
  return entries;
}

/** By their paths from the library. */
export function texturesNamedIn(bytes: Uint8Array): string[] {
  const maps = [...parseMtl(bytes).values()].flatMap((entry) =>
    MAP_KEYWORDS.flatMap(([, keyword]) => entry.get(keyword) || []),
  );
  return maps.flatMap((map) => placesToLook(parseMap(map).fileName));
}

export async function readMaterial(
  name: string,
  entry: MtlEntry,
  libraryPath: string,
  files: SideFiles,
): Promise<Material> {
  const textures: Partial<Record<TextureRole, TextureUse>> = {};
  for (const [role, keyword] of MAP_KEYWORDS) {
    const { fileName, options } = parseMap(entry.get(keyword) ?? '');
    const image = fileName === '' ? null : await files.image(placesToLook(fileName, libraryPath));
    if (image === null) continue;
    const [[scaleU = 1, scaleV = 1], [offsetU = 0, offsetV = 0]] = ['s', 'o'].map((option) =>
      numbersIn(options.get(option)),
    );
    const wrap = options.get('clamp')?.toLowerCase() === 'on' ? 'clamp' : 'repeat';
    textures[role] = { ...textureUse(image, [scaleU, scaleV], [offsetU, offsetV]), wrap: [wrap, wrap] };
  }

  const numberOf = (keyword: string): number | undefined => numbersIn(entry.get(keyword)).at(0);
  const alpha = visibleAlpha(numberOf('d') ?? 1 - (numberOf('tr') ?? 0));
  // Beside a texture, exporters leave Kd at anything, black included.
  const [red, green, blue] = textures.color ? [1, 1, 1] : (colorIn(entry.get('kd')) ?? PLAIN_MATERIAL.color);
  const hasCutouts = textures.color !== undefined && entry.has('map_d');
  const shininess = numberOf('ns');
  return {
    ...PLAIN_MATERIAL,
    name,
    color: [red, green, blue, alpha],
    metallic: numberOf('pm') ?? 0,
    // The roughness whose highlight is as wide as Blinn-Phong's.
    roughness:
      numberOf('pr') ??
      (shininess === undefined ? PLAIN_MATERIAL.roughness : (2 / (Math.max(0, shininess) + 2)) ** 0.25),
    emissive: textures.emissive ? [1, 1, 1] : (colorIn(entry.get('ke')) ?? PLAIN_MATERIAL.emissive),
    alphaMode: alpha < 1 ? 'blend' : hasCutouts ? 'mask' : 'opaque',
    textures,
  };
}

function parseMap(statement: string): { fileName: string; options: Map<string, string> } {
  const options = new Map<string, string>();
  let rest = statement;
  for (let match; (match = MAP_OPTION.exec(rest)); rest = rest.slice(match[0].length))
    options.set((match[1] ?? match[3]).toLowerCase(), match[2] ?? match[4]);
  return { fileName: rest, options };
}

function numbersIn(text = ''): number[] {
  return (text.replace(/#.*/, '').match(/\S+/g) ?? [])
    .map(parseDecimal)
    .filter((value): value is number => value !== null && isRealSize(value));
}

/** Linear. One number is a grey. */
function colorIn(text: string | undefined): Vec3 | undefined {
  const [red, green = red, blue = red] = numbersIn(text).map(toLinear);
  return red === undefined ? undefined : [red, green, blue];
}
