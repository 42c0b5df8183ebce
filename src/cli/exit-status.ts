export const EXIT_STATUS = { done: 0, hasFindings: 1, couldNotDoIt: 2 } as const;
