import { decodeEscapes, decoderFor, type Decode } from './encoding';
import type { GroupList } from './group-list';

/** Under this, building a string letter by letter beats a call to the decoder. */
const SHORT_TEXT = 13;
const NAME_SLOTS = 4096;

/** Makes strings of the groups that are asked for, and of no others. */
export class GroupTexts {
  /** Replaced once the header has said how the file is encoded. */
  decode: Decode = decoderFor('', '');
  /** By a hash of its bytes: the last name seen, and the group that it was in. */
  readonly #names = new Array<string>(NAME_SLOTS).fill('');
  readonly #nameGroups = new Int32Array(NAME_SLOTS).fill(-1);

  constructor(readonly list: GroupList) {}

  text(group: number): string {
    const { bytes, spans } = this.list;
    const end = spans[2 * group + 1];
    let at = spans[2 * group];
    if (end - at < SHORT_TEXT) {
      let text = '';
      while (at < end && bytes[at] < 0x80) text += String.fromCharCode(bytes[at++]);
      if (at === end) return decodeEscapes(text);
    }
    return decodeEscapes(this.decode(this.#bytesOf(group)));
  }

  /** Joined before they are decoded, since a writer may cut a long text within a letter or an escape. */
  joined(groups: readonly number[]): string {
    if (groups.length === 1) return this.text(groups[0]);
    const pieces = groups.map((group) => this.#bytesOf(group));
    const whole = new Uint8Array(pieces.reduce((sum, piece) => sum + piece.length, 0));
    for (let index = 0, at = 0; index < pieces.length; at += pieces[index++].length)
      whole.set(pieces[index], at);
    return decodeEscapes(this.decode(whole));
  }

  /** Trimmed and in upper case, which is how names are compared. A name that recurs makes no new string. */
  name(group: number): string {
    const { bytes, spans } = this.list;
    const start = spans[2 * group];
    const length = spans[2 * group + 1] - start;
    let hash = 0;
    for (let at = 0; at < length; at++) hash = (hash * 31 + bytes[start + at]) | 0;
    const slot = hash & (NAME_SLOTS - 1);
    const known = this.#nameGroups[slot];
    if (known >= 0 && spans[2 * known + 1] - spans[2 * known] === length) {
      const other = spans[2 * known];
      let same = 0;
      while (same < length && bytes[start + same] === bytes[other + same]) same++;
      if (same === length) return this.#names[slot];
    }
    this.#nameGroups[slot] = group;
    return (this.#names[slot] = this.text(group).trim().toUpperCase());
  }

  #bytesOf(group: number): Uint8Array {
    const { bytes, spans } = this.list;
    return bytes.subarray(spans[2 * group], spans[2 * group + 1]);
  }
}
