import { decodeXML } from 'entities/decode';
import { Parser } from 'saxen';
import { damaged } from '../import-error';
import { checkLimit } from '../limits';

/** As written: `textOf` resolves entities. */
export type Attributes = Readonly<Partial<Record<string, string>>>;

/** Elements are named without their prefixes, which each file chooses for itself. */
export interface XmlListener {
  open(element: string, attributes: Attributes): void;
  close?(element: string): void;
  text?(text: string): void;
}

/** A model can be longer than the longest string. */
const CHUNK_BYTES = 1 << 22;

export function readXml(
  bytes: Uint8Array,
  path: string,
  listener: XmlListener,
  progress?: (bytes: number) => void,
): void {
  const localName = (name: string): string => name.slice(name.indexOf(':') + 1);
  let depth = 0;
  const parser = new Parser()
    .on('openTag', (name, attributes) => {
      checkLimit('levels of nesting', ++depth);
      listener.open(localName(name), attributes());
    })
    .on('closeTag', (name) => {
      depth--;
      listener.close?.(localName(name));
    })
    .on('text', (text) => listener.text?.(text))
    .on('cdata', (text) => listener.text?.(text.replaceAll('&', '&amp;')))
    .on('error', ({ message }) => {
      throw damaged(`${path} is not well-formed XML (${message})`);
    });
  const decoder = new TextDecoder();
  for (let at = 0; at < bytes.length; at += CHUNK_BYTES) {
    const chunk = bytes.subarray(at, at + CHUNK_BYTES);
    parser.write(decoder.decode(chunk, { stream: true }));
    progress?.(chunk.length);
  }
  parser.end();
}

export function textOf(written = ''): string {
  return decodeXML(written).trim();
}

/** NaN if it is absent. Programs in some locales write a comma for the point. */
export function numberOf(written: string | undefined): number {
  if (!written) return NaN;
  const value = Number(written);
  return Number.isNaN(value) ? Number(written.replace(',', '.')) : value;
}

export function numbersOf(written = ''): number[] {
  return (written.match(/\S+/g) ?? []).map(numberOf);
}

/** The attribute of that name in any namespace but the element's own. */
export function foreignAttribute(attributes: Attributes, name: string): string | undefined {
  return Object.entries(attributes).find(([key]) => key.endsWith(`:${name}`))?.[1];
}
