import { runInContext } from 'node:vm';
import { TestEnvironment } from 'jest-environment-node';

/**
 * In jest's sandbox every read of a global leaves JavaScript, which makes numeric loops many times slower.
 * A constant of the same name hides the global and is read directly.
 */
export default class FastMathEnvironment extends TestEnvironment {
  async setup() {
    await super.setup();
    runInContext('const { Math } = globalThis;', this.getVmContext());
  }
}
