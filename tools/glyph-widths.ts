import { writeFileSync } from 'node:fs';
import { openSync, type Font } from 'fontkit';

// Writes the advance widths of the sheet's font, in thousandths of an em, as lists that start with their first code.
const SUBSETS = ['latin', 'latin-ext', 'greek', 'cyrillic'];
const LAST_CODE = 0x2300;

function widthsOf(weight: number): number[][] {
  const fonts = SUBSETS.map(
    (subset) =>
      openSync(`node_modules/@fontsource/arimo/files/arimo-${subset}-${weight}-normal.woff2`) as Font,
  );
  const ranges: number[][] = [];
  for (let code = 32; code <= LAST_CODE; code++) {
    const font = fonts.find((each) => each.hasGlyphForCodePoint(code));
    if (!font) continue;
    const width = Math.round((font.glyphForCodePoint(code).advanceWidth * 1000) / font.unitsPerEm);
    const last = ranges.at(-1);
    if (last && last[0] + last.length - 1 === code) last.push(width);
    else ranges.push([code, width]);
  }
  return ranges;
}

writeFileSync(
  'src/model/drawing/glyph-widths.json',
  `${JSON.stringify({ regular: widthsOf(400), bold: widthsOf(700) })}\n`,
);
