import type { Wiring } from '../wiring';

export class BomApi {
  constructor(readonly wiring: Wiring) {}
}
