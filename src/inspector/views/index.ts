import type { Inspector } from '../inspector';

export class ViewsApi {
  constructor(readonly inspector: Inspector) {}
}
