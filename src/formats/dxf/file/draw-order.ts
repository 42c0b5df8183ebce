import type { DxfRecord } from '../groups/fields';

interface Records {
  all(type: string): readonly DxfRecord[];
  record(index: number): DxfRecord;
  withHandle(handle: string): DxfRecord | undefined;
}

/** Handles have up to 16 hexadecimal digits, which a number cannot hold. */
const HANDLE_DIGITS = 16;

/**
 * For each block or space whose entities were sent to the front or the back, by its name: the function that sorts them.
 * Entities are drawn in the order of their handles, and its table gives some of them another handle for that purpose.
 */
export function drawOrders(file: Records): Map<string, (records: readonly number[]) => number[]> {
  const orders = file.all('SORTENTSTABLE').flatMap((record) => {
    const table = record.after(100, 'ACDBSORTENTSTABLE');
    const standIns = new Map(table.split(331).map((entry) => [entry.name(331), entry.name(5)]));
    const keyOf = (index: number): string => {
      const handle = file.record(index).handle.toUpperCase();
      return (standIns.get(handle) ?? handle).padStart(HANDLE_DIGITS, '0');
    };
    const sort = (records: readonly number[]): number[] =>
      records
        .map((index) => ({ index, key: keyOf(index) }))
        .sort((a, b) => Number(a.key > b.key) - Number(a.key < b.key))
        .map(({ index }) => index);
    const owner = file.withHandle(table.name(330))?.name(2);
    return owner && standIns.size > 0 ? [[owner, sort] as const] : [];
  });
  return new Map(orders);
}
