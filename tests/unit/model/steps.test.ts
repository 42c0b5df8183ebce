import { inSlices, Job, LatestJob } from '../../../src/model/jobs';
import { atOnce, forEach, sorting } from '../../../src/model/steps';
import { seededRandom } from '../../support/random';

/** Takes more than one slice, however fast the machine is. */
function* slowly(result) {
  for (const end = performance.now() + 15; performance.now() < end;);
  yield;
  return result;
}

test('short work is answered at once, and long work later', async () => {
  const [latest, answers] = [new LatestJob(), []];
  latest.start(
    forEach(3, (at) => answers.push(at)),
    () => answers.push('done'),
  );
  expect([answers, latest.isBusy]).toEqual([[0, 1, 2, 'done'], false]);
  latest.start(slowly('late'), (answer) => answers.push(answer));
  expect(latest.isBusy).toBe(true);
  await latest.settled();
  expect(answers.at(-1)).toBe('late');
});

test('an older question is never answered after a newer one', async () => {
  const [latest, answers] = [new LatestJob(), []];
  for (const query of ['b', 'bo', 'bol']) latest.start(slowly(query), (answer) => answers.push(answer));
  await latest.settled();
  expect(answers).toEqual(['bol']);
});

test('a job that a caller finishes early still tells its listener, once', async () => {
  const heard = [];
  const job = new Job(slowly(7), (answer) => heard.push(answer));
  expect([job.result, job.finish()]).toEqual([undefined, 7]);
  await job.ended;
  expect(heard).toEqual([7]);
});

test('cancelled work rejects with the reason', async () => {
  const controller = new AbortController();
  const work = inSlices(slowly(1), controller.signal);
  controller.abort('cancelled');
  await expect(work).rejects.toBe('cancelled');
});

test('work that is cancelled before it starts is not done', async () => {
  const done = [];
  const work = inSlices(
    forEach(3, (at) => done.push(at)),
    AbortSignal.abort('cancelled'),
  );
  await expect(work).rejects.toBe('cancelled');
  expect(done).toEqual([]);
});

test('a panel whose work fails midway does not stay busy', async () => {
  function* failing() {
    yield* slowly(0);
    throw new RangeError('Array buffer allocation failed');
  }
  const latest = new LatestJob();
  latest.start(failing(), () => {});
  await expect(latest.settled()).rejects.toThrow('allocation failed');
  expect(latest.isBusy).toBe(false);
});

test.each([0, 1, 257, 3000])('sorting %i items in steps equals a stable sort (seed 1)', (count) => {
  const random = seededRandom(1);
  const items = Array.from({ length: count }, (_, at) => ({ at, key: Math.floor(random.between(0, 50)) }));
  const byKey = (a, b) => a.key - b.key;
  expect(atOnce(sorting(items, byKey))).toEqual(items.toSorted(byKey));
});
