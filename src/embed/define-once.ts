/** The build puts this in place of `customElements.define`. If a page loads two copies of Partscope, the first serves both. */
export function defineOnce(name: string, element: CustomElementConstructor): void {
  if (!customElements.get(name)) customElements.define(name, element);
}
