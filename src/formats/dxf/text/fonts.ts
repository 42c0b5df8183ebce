import { DEGREE } from '../../../geometry/angles';
import { multiply2, placeAt, type Affine2 } from '../../../geometry/flat/affine2';
import { TEXT_FLAGS } from '../../../model/drawing/drawing';
import type { DxfFile } from '../file/dxf-file';

/** What we keep of a text style. Every typeface is drawn with the same one. */
export interface Font {
  readonly name: string;
  /** 0 where each text gives its own. */
  readonly height: number;
  readonly widthFactor: number;
  /** In degrees, leaning right. */
  readonly oblique: number;
  readonly flags: number;
  /** Whether its small letters stand for the signs of geometric tolerancing. */
  readonly isSymbolic: boolean;
}

export const PLAIN_FONT: Font = {
  name: 'Standard',
  height: 0,
  widthFactor: 1,
  oblique: 0,
  flags: 0,
  isSymbolic: false,
};
const [ITALIC_BIT, BOLD_BIT] = [1 << 24, 1 << 25];
/** For the letters a to z. */
const TOLERANCE_SIGNS = '∠⊥⏥⌓○∥⌭↗⌯⌖⌒ⓁⓂØ□Ⓟ℄◎Ⓢ⌰⏤⌴⌵↧⌲⌳';
/** The height of a text whose file gives none. */
export const USUAL_HEIGHT = 2.5;

export function isSymbolFont(family: string): boolean {
  return /^(am)?gdt\b/i.test(family);
}

export function toleranceSigns(text: string): string {
  return text.replace(/[a-z]/g, (letter) => TOLERANCE_SIGNS[letter.charCodeAt(0) - 'a'.charCodeAt(0)]);
}

/** The file's text styles. */
export class Fonts {
  readonly #byName = new Map<string, Font>();

  constructor(private readonly file: DxfFile) {
    for (const style of file.all('STYLE')) {
      const [face, fontFile] = [style.extended('ACAD').number(1071), style.text(3)];
      const isBold = face & BOLD_BIT || /bold|b[di]\.ttf$/i.test(fontFile);
      const isItalic = face & ITALIC_BIT || /italic|(arial|times)b?i\.ttf$/i.test(fontFile);
      this.#byName.set(style.name(2), {
        name: style.text(2),
        height: style.number(40),
        widthFactor: style.number(41) || 1,
        oblique: style.number(50),
        flags: (isBold ? TEXT_FLAGS.bold : 0) | (isItalic ? TEXT_FLAGS.italic : 0),
        isSymbolic: isSymbolFont(fontFile),
      });
    }
  }

  named(name: string): Font {
    return this.#byName.get(name || 'STANDARD') ?? this.#byName.get('STANDARD') ?? PLAIN_FONT;
  }

  withHandle(handle: string): Font {
    return this.named(this.file.withHandle(handle)?.name(2) ?? '');
  }
}

/** From text heights to a place on a baseline along x. */
export function letterFrame(
  x: number,
  y: number,
  height: number,
  widthFactor: number,
  oblique: number,
): Affine2 {
  const upright = placeAt(x, y, 0, height * widthFactor, height);
  return oblique === 0
    ? upright
    : multiply2(upright, [1, 0, Math.tan(oblique * DEGREE) / widthFactor, 1, 0, 0]);
}
