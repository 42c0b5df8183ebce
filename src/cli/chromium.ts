import which from 'which';

export const CHROMIUM_SETTING = 'PARTSCOPE_CHROMIUM';
const COMMAND_NAMES = ['chromium', 'chromium-browser', 'google-chrome'];

/** The Chromium that the setting names, or else the first on PATH. */
export function findChromiumOnPath(): string | undefined {
  const setting = process.env[CHROMIUM_SETTING];
  const path = (setting ? [setting] : COMMAND_NAMES)
    .map((name) => which.sync(name, { nothrow: true }))
    .find(Boolean);
  if (setting && !path)
    throw new Error(`${CHROMIUM_SETTING} is "${setting}", which is not a program. Correct it or unset it.`);
  return path ?? undefined;
}
