import type { DxfRecord } from '../groups/fields';

export function attributeValue(attribute: DxfRecord): string {
  return attribute.text(1);
}
