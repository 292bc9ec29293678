import { LogReader } from '@backtrail/errors/log';
import { expect, it } from 'vitest';

it.each([100, 4096, 2 ** 20])(
  'finds headers and line numbers in a long log, in chunks of %d',
  (chunkLength) => {
    const messageLines = Array.from({ length: 400 }, (_, index) => `row ${index} ${'x'.repeat(400)}`);
    const entry = ['TypeError: rejected', ...messageLines, '    at f (/app/a.js:1:2)', ''].join('\n');
    const log = ('2027-01-03 10:00:00 INFO GET /orders 200\n'.repeat(9000) + entry).repeat(2);
    const reader = new LogReader();
    const failures = [];
    for (let start = 0; start < log.length; start += chunkLength)
      failures.push(...reader.write(log.slice(start, start + chunkLength)));
    failures.push(...reader.end());
    expect(failures.map(({ name, logLine, logEndLine }) => [name, logLine, logEndLine])).toEqual([
      ['TypeError', 9001, 9402],
      ['TypeError', 18_403, 18_804],
    ]);
    expect(reader.lineCount).toBe(18_804);
  },
);
