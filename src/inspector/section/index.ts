import type { Wiring } from '../wiring';

export class SectionApi {
  constructor(readonly wiring: Wiring) {}
}

export class ExplodeApi {
  constructor(readonly wiring: Wiring) {}
}
