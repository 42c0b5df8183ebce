import { damagedCase } from './cases';
import { judge } from './judge';
import type { CaseId } from './protocol';

process.on('message', async (id: CaseId) => process.send!(await judge(await damagedCase(id))));
