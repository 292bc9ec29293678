// Runs before each test file. Vitest compiles this file, and Node loads its deferred import.
import { afterEach } from 'vitest';
import defer * as reports from './vitest-reports.ts';

const { addReport, shareGlobals } = reports;

// The vm pools run each test file in a context of its own.
shareGlobals(globalThis);

afterEach(({ task }) => {
  for (const error of task.result?.errors ?? []) addReport(error);
});
