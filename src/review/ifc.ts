/** What the tools read of an IFC element. They scan its properties' text, since parsing a whole model's would be slow. */
import type { Model } from '../model/model';

export function globalIdOf({ parts }: Model, row: number): string | undefined {
  return /\["GlobalId","([\w$]{22})"/.exec(parts.properties[row])?.[1];
}

export function isOfClass({ parts }: Model, row: number, name: `Ifc${string}`): boolean {
  return parts.properties[row].includes(`["Class","${name}"]`);
}

/** Of the voids, those that cut an element. The others are spaces. */
export function isOpening({ parts }: Model, row: number): boolean {
  return /\["Class","Ifc(Opening|Voiding)/.test(parts.properties[row]);
}
