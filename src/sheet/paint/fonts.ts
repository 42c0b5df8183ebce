import cyrillic from '@fontsource/arimo/files/arimo-cyrillic-400-normal.woff2?url';
import cyrillicBold from '@fontsource/arimo/files/arimo-cyrillic-700-normal.woff2?url';
import greek from '@fontsource/arimo/files/arimo-greek-400-normal.woff2?url';
import greekBold from '@fontsource/arimo/files/arimo-greek-700-normal.woff2?url';
import latin from '@fontsource/arimo/files/arimo-latin-400-normal.woff2?url';
import latinBold from '@fontsource/arimo/files/arimo-latin-700-normal.woff2?url';
import extended from '@fontsource/arimo/files/arimo-latin-ext-400-normal.woff2?url';
import extendedBold from '@fontsource/arimo/files/arimo-latin-ext-700-normal.woff2?url';
import RANGES from '@fontsource/arimo/unicode.json';
import { TEXT_FLAGS, type Drawing } from '../../model/drawing/drawing';

/** Arimo has Arial's widths. Signs and scripts that it lacks come from the system's fonts. */
const NAME = 'Partscope Sheet';
export const FONT_FAMILY = `"${NAME}", Arial, sans-serif`;

const FILES = [
  [RANGES.cyrillic, cyrillic, cyrillicBold],
  [RANGES.greek, greek, greekBold],
  [RANGES['latin-ext'], extended, extendedBold],
  [RANGES.latin, latin, latinBold],
];
for (const [unicodeRange, ...urls] of FILES) {
  for (const [at, url] of urls.entries())
    document.fonts.add(new FontFace(NAME, `url("${url}")`, { unicodeRange, weight: ['400', '700'][at] }));
}

/** Fetches the plain Latin face, and those others that the drawings use. If one cannot be had, the system's font stands in. */
export async function loadFontsFor(drawings: readonly Drawing[]): Promise<void> {
  const load = (weight: string, text: string): Promise<unknown> =>
    document.fonts.load(`${weight} 1em "${NAME}"`, text);
  const used = drawings.flatMap(({ runs: { flags, text } }) =>
    (flags.some((each) => each & TEXT_FLAGS.bold) ? ['400', '700'] : ['400']).map((weight) =>
      load(weight, text.joined),
    ),
  );
  await Promise.allSettled([load('400', 'A'), ...used]);
}
