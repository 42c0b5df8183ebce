import { formatByName } from '../../catalog';
import type { Value } from '../part21/parser';
import type { StepFile } from '../part21/step-file';
import { asList, asText, unlessBroken } from '../part21/values';
import { Links } from './links';

const NATIVE_MODEL = /\.(catpart|catproduct|cgr|prt|asm|sldprt|sldasm|ipt|iam|par|jt|x_t|igs|iges)(\.\d+)?$/i;

/** By product definition, the name of the other file that holds its shape. */
export function externalFiles(file: StepFile): Map<Value, string> {
  const identified = new Links(file, ['APPLIED_EXTERNAL_IDENTIFICATION_ASSIGNMENT'], 3);
  const nameOf = (document: Value): string | undefined => {
    const assigned = identified.to(document).flatMap(({ args: [name, , source] }) => {
      const place = asText(unlessBroken(() => file.args(source)[0]));
      // The source is sometimes a folder, and sometimes the file itself.
      return [
        /^(\.|[^./\\:][^:]*)$/.test(place) && !formatByName(place)
          ? `${place}/${asText(name)}`
          : asText(name),
        place,
      ];
    });
    const own = unlessBroken(() => file.args(document, 'DOCUMENT').slice(0, 2).map(asText)) ?? [];
    const names = [...assigned, ...own];
    return (
      names.find((name) => formatByName(name) === 'step') ?? names.find((name) => NATIVE_MODEL.test(name))
    );
  };

  const found = new Map<Value, string>();
  const note = (definition: Value, document: Value): void => {
    const name = nameOf(document);
    if (name) found.set(definition, name);
  };
  for (const id of file.all('APPLIED_DOCUMENT_REFERENCE', 'CC_DESIGN_SPECIFICATION_REFERENCE')) {
    const [document, , items] = unlessBroken(() => file.args(id)) ?? [];
    for (const item of asList(items)) note(item, document);
  }
  for (const id of file.all('PRODUCT_DEFINITION_WITH_ASSOCIATED_DOCUMENTS')) {
    for (const document of asList(unlessBroken(() => file.args(id)[4]))) note(id, document);
  }
  return found;
}
