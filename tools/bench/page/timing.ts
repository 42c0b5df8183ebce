import type { FrameSample } from '../protocol';

/** Lets the browser finish presenting a frame, which on a software GPU competes with the next sample. */
const SETTLE_MS = 50;
/** Long enough for the shaders and the code of a quick call to be compiled. A slow call runs once. */
const WARM_UP_MS = 300;
/** A software GPU takes seconds over a frame of a heavy scene, and there the samples vary least. */
const SAMPLING_MS = 1500;
const BATCHES = 7;

export async function timeCall<Result>(call: () => Promise<Result>): Promise<{ ms: number; result: Result }> {
  const start = performance.now();
  const result = await call();
  return { ms: performance.now() - start, result };
}

/** Times a change until the GPU has drawn it, which is when `change` resolves. */
export async function timeFrame(change: () => Promise<void>): Promise<FrameSample> {
  await sleep(SETTLE_MS);
  const clock = window.probes.startFrameClock();
  const start = performance.now();
  const drawn = change();
  const callMs = performance.now() - start;
  await drawn;
  const end = performance.now();

  if (clock.firstStart === null) throw new Error('The viewer drew no animation frame after a change.');
  // The idle wait for the display's next refresh is left out: it would swamp a fast GPU's frame.
  return { totalMs: callMs + (end - clock.firstStart), mainThreadMs: callMs + clock.busyMs };
}

/** The mean time of a call in each of several batches, for calls that are too quick for the clock. */
export async function timeBatches<Input>(
  inputs: readonly Input[],
  call: (input: Input) => unknown,
): Promise<number[]> {
  await warmUp(inputs, call);
  return Array.from({ length: BATCHES }, () => {
    const start = performance.now();
    for (const input of inputs) call(input);
    return (performance.now() - start) / inputs.length;
  });
}

/** Goes backward from the last input, so that a lone run is not repeated by the first sample. */
export async function warmUp<Input>(
  inputs: readonly Input[],
  call: (input: Input) => unknown,
): Promise<void> {
  await sleep(SETTLE_MS);
  const end = performance.now() + WARM_UP_MS;
  for (let run = 0; inputs.length > 0 && performance.now() < end; run++)
    await call(inputs.at(-1 - (run % inputs.length))!);
}

/** Takes at least so many samples, by default all, and then more for as long as there is time. */
export async function inTurn<Input, Sample>(
  inputs: readonly Input[],
  measure: (input: Input) => Promise<Sample>,
  least = inputs.length,
): Promise<Sample[]> {
  const end = performance.now() + SAMPLING_MS;
  const samples: Sample[] = [];
  for (const input of inputs) {
    if (samples.length >= least && performance.now() > end) break;
    samples.push(await measure(input));
  }
  return samples;
}

export function sleep(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}
