import cyrillic from '@fontsource/arimo/files/arimo-cyrillic-400-normal.woff2?url';
import cyrillicBold from '@fontsource/arimo/files/arimo-cyrillic-700-normal.woff2?url';
import greek from '@fontsource/arimo/files/arimo-greek-400-normal.woff2?url';
import greekBold from '@fontsource/arimo/files/arimo-greek-700-normal.woff2?url';
import latin from '@fontsource/arimo/files/arimo-latin-400-normal.woff2?url';
import latinBold from '@fontsource/arimo/files/arimo-latin-700-normal.woff2?url';
import extended from '@fontsource/arimo/files/arimo-latin-ext-400-normal.woff2?url';
import extendedBold from '@fontsource/arimo/files/arimo-latin-ext-700-normal.woff2?url';
import RANGES from '@fontsource/arimo/unicode.json';
import mathSigns from '@fontsource/noto-sans-math/files/noto-sans-math-latin-400-normal.woff2?url';
import positionSign from '@fontsource/noto-sans-symbols-2/files/noto-sans-symbols-2-symbols-400-normal.woff2?url';
import technicalSigns from '@fontsource/noto-sans-symbols/files/noto-sans-symbols-symbols-400-normal.woff2?url';
import { TEXT_FLAGS, type Drawing } from '../../model/drawing/drawing';

/** Arimo has Arial's widths. Noto adds the signs of tolerancing, which few systems have; other scripts are the system's. */
const NAME = 'Partscope Sheet';
export const FONT_FAMILY = `"${NAME}", Arial, sans-serif`;

const FILES = [
  [RANGES.cyrillic, cyrillic, cyrillicBold],
  [RANGES.greek, greek, greekBold],
  [RANGES['latin-ext'], extended, extendedBold],
  [RANGES.latin, latin, latinBold],
  ['U+2197,U+2300,U+2312-2313,U+232D-2335,U+23E4-23E5,U+24B6-24CF', technicalSigns, technicalSigns],
  ['U+2316', positionSign, positionSign],
  ['U+21A7,U+2220,U+2225,U+22A5,U+25CB,U+25CE,U+27C2', mathSigns, mathSigns],
];
const SOURCES = FILES.flatMap(([unicodeRange, ...urls]) =>
  urls.map((url, at) => ({ url, descriptors: { unicodeRange, weight: ['400', '700'][at] } })),
);
let faces: FontFace[] = [];

/** A face that has failed to load never tries again. Later faces come first, so all are added anew. */
function declareFaces(): void {
  for (const face of faces) document.fonts.delete(face);
  faces = SOURCES.map(({ url, descriptors }, at) =>
    faces[at] && faces[at].status !== 'error' ? faces[at] : new FontFace(NAME, `url("${url}")`, descriptors),
  );
  for (const face of faces) document.fonts.add(face);
}

/** Fetches the plain Latin face, and those others that the drawings use. If one cannot be had, the system's font stands in. */
export async function loadFontsFor(drawings: readonly Drawing[]): Promise<void> {
  if (faces.length === 0 || faces.some(({ status }) => status === 'error')) declareFaces();
  const load = (weight: string, text: string): Promise<unknown> =>
    document.fonts.load(`${weight} 1em "${NAME}"`, text);
  const used = drawings.flatMap(({ runs: { flags, text } }) =>
    (flags.some((each) => each & TEXT_FLAGS.bold) ? ['400', '700'] : ['400']).map((weight) =>
      load(weight, text.joined),
    ),
  );
  await Promise.allSettled([load('400', 'A'), ...used]);
}
