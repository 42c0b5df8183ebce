import { createContext, runInContext } from 'node:vm';
import { outOfTime, type WithinSeconds } from '../formats/time-limit';

const context = createContext();

/** A script's timeout is the one way that Node has to stop wasm on its own thread. */
export const withinSeconds: WithinSeconds = (seconds, work) => {
  try {
    return runInContext('work()', Object.assign(context, { work }), {
      timeout: seconds * 1000,
    }) as ReturnType<typeof work>;
  } catch (error) {
    throw (error as NodeJS.ErrnoException | null)?.code === 'ERR_SCRIPT_EXECUTION_TIMEOUT'
      ? outOfTime(seconds)
      : error;
  }
};
