/** What is left of a range of numbers as stretches are taken out of it. One is reused for many lines. */
export class Spans {
  /** The start and the end of each stretch that is left, in order. Only the first `length` numbers count. */
  ends = new Float64Array(64);
  length = 0;

  reset(from = 0, to = 1): void {
    this.ends[0] = from;
    this.ends[1] = to;
    this.length = 2;
  }

  /** Returns whether any of that stretch was still there. */
  remove(from: number, to: number): boolean {
    if (this.length + 2 > this.ends.length) {
      const larger = new Float64Array(this.ends.length * 2);
      larger.set(this.ends);
      this.ends = larger;
    }
    const { ends, length } = this;
    let first = 0;
    while (first < length && ends[first + 1] <= from) first += 2;
    let last = first;
    while (last < length && ends[last] < to) last += 2;
    if (first === last) return false;

    const keptUntil = ends[first] < from ? first + 2 : first;
    const resumeAt = ends[last - 1] > to ? last - 2 : last;
    // By hand, because `copyWithin` is slow to start and there are seldom more than two numbers to move.
    const shift = keptUntil - resumeAt;
    if (shift > 0) for (let at = length - 1; at >= resumeAt; at--) ends[at + shift] = ends[at];
    if (shift < 0) for (let at = resumeAt; at < length; at++) ends[at + shift] = ends[at];
    if (keptUntil > first) ends[first + 1] = from;
    if (resumeAt < last) ends[keptUntil] = to;
    this.length += shift;
    return true;
  }

  /** The least number from `start` on that is left, or Infinity. */
  nextFrom(start: number): number {
    const { ends, length } = this;
    for (let at = 0; at < length; at += 2) if (ends[at + 1] > start) return Math.max(start, ends[at]);
    return Infinity;
  }

  /** The greatest number up to `end` that is left, or -Infinity. */
  lastBefore(end: number): number {
    const { ends } = this;
    for (let at = this.length - 2; at >= 0; at -= 2) if (ends[at] < end) return Math.min(end, ends[at + 1]);
    return -Infinity;
  }

  /** Of a range from 0 to 1, puts back the gaps that are shorter than `least`, and then drops such stretches. */
  tidy(least: number): void {
    const { ends, length } = this;
    let kept = 0;
    for (let at = 0; at < length; at += 2) {
      let from = ends[at];
      while (at + 2 < length && ends[at + 2] - ends[at + 1] < least) at += 2;
      let to = ends[at + 1];
      // A line that is short in itself may be one of many along a curve, so it stays if most of it is left.
      if (to - from < Math.min(least, 0.5)) continue;
      if (from < least) from = 0;
      if (to > 1 - least) to = 1;
      ends[kept++] = from;
      ends[kept++] = to;
    }
    this.length = kept;
  }
}
