import { expect, test } from 'vitest';
import { testEngine } from '../engine/testing/test-engine';
import { article } from '../engine/web/testing/serve';
import { testSite } from '../engine/web/testing/test-site';
import { run } from './testing/run';

test('`sitemap` fetches from this computer only once the preferences allow it', async () => {
  const { origin, asked } = await testSite({ '/': article('Otters', 'otter') });
  const { directory, call } = testEngine();
  expect(await run(directory, 'sitemap', `${origin}/`)).toMatchObject({ status: 1 });
  expect(asked).toEqual([]);
  await call('preferences.set', { allowLocal: true });
  expect(await run(directory, 'sitemap', `${origin}/`)).toMatchObject({ status: 0 });
  expect(asked).toContain('/');
});
