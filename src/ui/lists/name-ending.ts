/** Shorter names seldom need cutting. */
const LONG = 24;
/** The last words, in up to 18 characters, if they hold a digit. */
const ENDING = /[ _:](?=[\p{L}\d].{0,16}$).*\d/u;

/** Where a long name's size or number starts; its length if it has none. */
export function endingStart(name: string): number {
  const at = name.length > LONG ? name.search(ENDING) : -1;
  return at < 0 ? name.length : at;
}
