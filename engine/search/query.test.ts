import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { parseQuery } from './query';

// A Wednesday.
beforeAll(() => vi.setSystemTime(new Date(2025, 2, 12, 15)));
afterAll(() => vi.useRealTimers());

const DATES = [
  ['2024', '2024-01-01'],
  ['2024-6', '2024-06-01'],
  ['2024/06/30', '2024-06-30'],
  ['20240630', '2024-06-30'],
  ['06/2024', '2024-06-01'],
  ['30/06/2024', '2024-06-30'],
  ['6/30/2024', '2024-06-30'],
  ['3.4.2024', '2024-04-03'],
  ['4/4/2024', '2024-04-04'],
  ['30 June 2024', '2024-06-30'],
  ['June 30th, 2024', '2024-06-30'],
  ['jun-2024', '2024-06-01'],
  ['"2024 June"', '2024-06-01'],
  ['"30 June 2024"', '2024-06-30'],
  [' 2024', '2024-01-01'],
  ['June', '2024-06-01'],
  ['feb', '2025-02-01'],
  ['today', '2025-03-12'],
  ['yesterday', '2025-03-11'],
  ['Friday', '2025-03-07'],
  ['last week', '2025-03-05'],
  ['last month', '2025-02-01'],
  ['this year', '2025-01-01'],
  ['3 days ago', '2025-03-09'],
  ['2w', '2025-02-26'],
];

test.each(DATES)('after:%s is %s, and the words around it stay words', async (typed, day) => {
  const { terms, filters, problem } = await parseQuery(`bread after:${typed} rye`);
  expect(problem).toBeUndefined();
  expect(filters).toEqual([
    { name: 'after', value: new Date(`${day}T00:00`).getTime(), isNegated: false },
  ]);
  expect(terms.map(({ text }) => text)).toEqual(['bread', 'rye']);
});

test.each(DATES)('nothing on the way to after:%s is called wrong', async (typed) => {
  for (let length = 0; length < typed.length; length++) {
    const { problem } = await parseQuery(`after:${typed.slice(0, length)}`);
    expect(problem?.isUnfinished ?? true, typed.slice(0, length)).toBe(true);
  }
});

test.each([
  ['after:banana', '“banana” is not a date. Try after:2024,'],
  ['before:2024-13', '“2024-13” is not a date. Try before:2024,'],
  ['after:2024-13-01', '“2024-13-01” is not a date'],
  ['after:2023-02-29', '“2023-02-29” is not a date'],
  ['after:June 31 2024', '“June 31 2024” is not a date'],
  ['after:"last"', '“last” is not a date'],
  ['after:3/4/2024', 'could be 3 April 2024 or 4 March 2024'],
])('%s is refused with its cause', async (typed, cause) => {
  const { terms, filters, problem } = await parseQuery(typed);
  expect(problem).toEqual({ message: expect.stringContaining(cause), isUnfinished: false });
  expect([terms, filters]).toEqual([[], []]);
});

test('half a date before other words leaves those to be found', async () => {
  expect(await parseQuery('after:20 bread')).toMatchObject({
    terms: [{ text: 'bread' }],
    problem: { isUnfinished: true },
  });
});

test('a title with "after:" in it is only words', async () => {
  const { terms, problem } = await parseQuery('Before and after: kitchen');
  expect(problem).toBeUndefined();
  expect(terms.map(({ text }) => text)).toContain('kitchen');
});
