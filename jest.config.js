import { createDefaultEsmPreset } from 'ts-jest';

export default {
  ...createDefaultEsmPreset({ diagnostics: false }),
  testEnvironment: './tests/support/fast-math-environment.js',
  roots: ['tests/unit'],
  maxWorkers: '100%',
  testTimeout: 30_000,
};
