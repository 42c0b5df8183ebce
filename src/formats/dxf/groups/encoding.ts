export type Decode = (bytes: Uint8Array) => string;

const WESTERN = 'windows-1252';
const FIRST_UNICODE_VERSION = 'AC1021';
/** By the number in a code page's name. The other Windows pages are named by theirs. */
const ENCODINGS: Readonly<Record<string, string>> = {
  866: 'ibm866',
  932: 'shift_jis',
  936: 'gbk',
  949: 'euc-kr',
  950: 'big5',
  2312: 'gbk',
  5: 'big5',
  5601: 'euc-kr',
};
/** By the first digit of a \M+ escape. No decoder knows Johab, which is 4. */
const ESCAPE_PAGES: Readonly<Record<string, string>> = { 1: '932', 2: '950', 3: '949', 5: '936' };
const ESCAPE = /\\\\|\\U\+([\dA-F]{4})|\\M\+([1-5])([\dA-F]{2})([\dA-F]{2})/gi;

const decoders = new Map<string, TextDecoder>();

function decoderOf(encoding: string): TextDecoder {
  return decoders.get(encoding) ?? decoders.set(encoding, new TextDecoder(encoding)).get(encoding)!;
}

/** From $DWGCODEPAGE, such as ANSI_1251, DOS932 or ISO8859-2. Null if no decoder knows it. */
export function encodingOf(codePage: string): string | null {
  if (/utf.?8/i.test(codePage)) return 'utf-8';
  if (/^mac/i.test(codePage)) return 'macintosh';
  const number = /(?<!\d)\d+$/.exec(codePage)?.[0];
  if (!number) return WESTERN;
  if (/8859.[1-8]$/.test(codePage)) return `iso-8859-${number}`;
  return /^(874|125[0-8])$/.test(number) ? `windows-${number}` : (ENCODINGS[number] ?? null);
}

/**
 * Many programs write UTF-8 under the default code page, and a few write a code page into a Unicode version. Text in
 * a Western page is next to never valid UTF-8, so in both cases the bytes can tell.
 */
export function decoderFor(version: string, codePage: string): Decode {
  const encoding = encodingOf(codePage) ?? WESTERN;
  const page = decoderOf(encoding);
  if (version < FIRST_UNICODE_VERSION && encoding !== WESTERN) return (bytes) => page.decode(bytes);
  const utf8 = decoderOf('utf-8');
  return (bytes) => {
    const text = utf8.decode(bytes);
    return text.includes('\ufffd') ? page.decode(bytes) : text;
  };
}

/** Turns \U+XXXX and \M+NXXXX into their letters. A doubled backslash starts neither. */
export function decodeEscapes(text: string): string {
  if (!text.includes('+')) return text;
  return text.replace(ESCAPE, (whole, unit?: string, page?: string, lead?: string, trail?: string) => {
    if (unit) return String.fromCharCode(parseInt(unit, 16));
    if (!page) return whole;
    if (!ESCAPE_PAGES[page]) return '\ufffd';
    const bytes = Uint8Array.of(parseInt(lead!, 16), parseInt(trail!, 16));
    return decoderOf(ENCODINGS[ESCAPE_PAGES[page]]).decode(bytes[0] === 0 ? bytes.subarray(1) : bytes);
  });
}
