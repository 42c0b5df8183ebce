import type { Inspector } from '../inspector';

export class ReviewApi {
  constructor(readonly inspector: Inspector) {}
}
