const SIGNS: Readonly<Record<string, string>> = { c: 'Ø', d: '°', p: '±', '%': '%' };
/** Where AutoCAD's own fonts keep those signs. */
const NUMBERED_SIGNS: Readonly<Record<number, string>> = { 127: '°', 128: '±', 129: 'Ø' };

/** Turns %%c, %%d, %%p, %%% and %%nnn into their signs. */
export function decodePercents(text: string): string {
  if (!text.includes('%%')) return text;
  return text.replace(/%%([cdp%]|\d{3})/gi, (_, code: string) =>
    code.length === 1
      ? SIGNS[code.toLowerCase()]
      : (NUMBERED_SIGNS[Number(code)] ?? String.fromCharCode(Number(code))),
  );
}

/** A file writes a tab as ^I, a line break as ^J, and a caret as one with a space after it. */
export function decodeCarets(text: string): string {
  if (!text.includes('^')) return text;
  return text.replace(/\^([ IJM])/g, (_, code: string) => ({ I: '\t', J: '\n', M: '' })[code] ?? '^');
}
