import assert from 'node:assert/strict';
import { damagedCase, soundCases } from './cases';
import { judge } from './judge';
import type { CaseId } from './protocol';

process.on('message', async (id: CaseId) => {
  // Damage to a fixture that is itself refused would test nothing.
  for (const sound of id.number === 0 ? await soundCases(id.format) : [])
    assert.deepEqual(await judge(sound), { outcome: 'opened', detail: '' });
  const given = await damagedCase(id);
  // Starting a process is no part of a case's time.
  process.send!('started');
  process.send!(await judge(given));
});
