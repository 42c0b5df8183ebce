export const now = (): string => new Date().toISOString();

/** The month is in letters, so that it reads the same everywhere. */
export function formatDate(date: Date | string): string {
  return new Date(date).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' });
}
