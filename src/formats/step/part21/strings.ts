const ESCAPE =
  /\\X2\\((?:[\dA-F]{4})*)\\X0\\|\\X4\\((?:[\dA-F]{8})*)\\X0\\|\\X\\([\dA-F]{2})|\\S\\(.)|\\P([A-I])\\|\\\\/gi;

const utf8 = new TextDecoder('utf-8');
const latin1 = new TextDecoder('iso-8859-1');

/** The text between a string's quotes. Raw bytes are UTF-8 in the standard's third edition, and Latin-1 before. */
export function decodeString(bytes: Uint8Array): string {
  const asUtf8 = utf8.decode(bytes);
  // A writer may break a line anywhere, even within a string.
  const text = (asUtf8.includes('\ufffd') ? latin1.decode(bytes) : asUtf8)
    .replace(/[\r\n]/g, '')
    .replaceAll("''", "'");
  let page = latin1;
  const numbers = (hex: string, digits: number): number[] =>
    (hex.match(new RegExp(`.{${digits}}`, 'g')) ?? []).map((each) => parseInt(each, 16));
  return text.replace(
    ESCAPE,
    (_, two?: string, four?: string, one?: string, shifted?: string, part?: string) => {
      if (two !== undefined)
        return numbers(two, 4)
          .map((unit) => String.fromCharCode(unit))
          .join('');
      if (four !== undefined)
        return numbers(four, 8)
          .map((code) => String.fromCodePoint(code > 0x10ffff ? 0xfffd : code))
          .join('');
      if (one) return String.fromCharCode(parseInt(one, 16));
      if (shifted) return page.decode(Uint8Array.of(shifted.charCodeAt(0) + 128));
      if (!part) return '\\';
      page = new TextDecoder(`iso-8859-${part.toUpperCase().charCodeAt(0) - 64}`);
      return '';
    },
  );
}
