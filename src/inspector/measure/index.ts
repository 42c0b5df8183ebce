import type { Wiring } from '../wiring';

export class MeasureApi {
  constructor(readonly wiring: Wiring) {}
}
