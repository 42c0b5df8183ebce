/** What Node gets for the entry, so that a page which is rendered on a server can import it. */
export { ImportError } from '../formats/import-error';

class BrowserOnly {
  constructor() {
    throw new Error(`${new.target.name} needs a browser. In Node, use the partscope command.`);
  }
}
export class PartScope extends BrowserOnly {}
export class Inspector extends BrowserOnly {}
