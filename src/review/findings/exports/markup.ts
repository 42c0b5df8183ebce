import { escapeUTF8 } from 'entities/escape';
import { asLines } from '../../../model/plain-text';

/** HTML that is known to be safe, since only `markup` makes it. */
export class Markup {
  constructor(readonly text: string) {}
}

type Content = Markup | string | number | null | false | readonly Content[];

function textOf(content: Content): string {
  if (content instanceof Markup) return content.text;
  if (content === null || content === false) return '';
  return typeof content === 'object' ? content.map(textOf).join('') : escapeUTF8(asLines(String(content)));
}

/** A template of HTML in which all that is filled in stays text, unless it is itself such a template. */
export function markup(pieces: TemplateStringsArray, ...contents: Content[]): Markup {
  return new Markup(pieces.reduce((text, piece, at) => text + textOf(contents[at - 1]) + piece));
}
