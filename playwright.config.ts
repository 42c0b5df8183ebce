import { defineConfig } from '@playwright/test';
import { SOFTWARE_GPU_FLAGS } from './src/cli/software-gpu';
import { findChromium } from './tools/chromium';

// The tests drive the production build in dist/, on software WebGPU so that every machine draws alike.
export default defineConfig({
  testDir: 'tests/browser',
  // A test seldom keeps more than one core busy.
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  forbidOnly: true,
  reporter: 'list',
  use: {
    viewport: { width: 400, height: 300 },
    launchOptions: {
      executablePath: findChromium(),
      // Painting the panels through a software GPU costs several times as much as all the rest of a test.
      args: [...SOFTWARE_GPU_FLAGS, '--disable-gpu-rasterization'],
    },
  },
});
