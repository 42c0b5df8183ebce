import { createDefaultEsmPreset } from 'ts-jest';

export default {
  ...createDefaultEsmPreset({ diagnostics: false }),
  testEnvironment: './tests/support/fast-math-environment.js',
  roots: ['tests/unit'],
  testTimeout: 30_000,
};
