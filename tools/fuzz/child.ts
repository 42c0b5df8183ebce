import { damagedCase } from './cases';
import { judge } from './judge';
import type { CaseId } from './protocol';

process.on('message', async (id: CaseId) => {
  const given = await damagedCase(id);
  // Starting a process is no part of a case's time.
  process.send!('started');
  process.send!(await judge(given));
});
