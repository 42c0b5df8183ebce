import { createDefaultEsmPreset } from 'ts-jest';

export default {
  ...createDefaultEsmPreset({ diagnostics: false }),
  roots: ['tests/unit'],
  testTimeout: 30_000,
};
