import { expose } from 'comlink';
import { makePageLevels } from './page-levels';

expose(makePageLevels);
