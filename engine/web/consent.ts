import { UserError } from '../../shared/errors';
import type { Context } from '../host/context';
import type { Progress } from '../host/jobs';
import { readPreferences } from '../library/preferences';

/** What the user has agreed that a job may fetch, beyond the public web. */
export interface Access {
  allowLocal: boolean;
}

export const CONSENT_WITHDRAWN = new UserError('Cancelled, since consent was withdrawn.');

/**
 * Runs a job that fetches for the window. It throws at once unless the user has agreed, and the job
 * is cancelled when they take back any of what they had allowed.
 */
export function fetchingJob<Result>(
  { library, jobs, subscribe }: Context,
  kind: string,
  label: string,
  work: (access: Access, progress: Progress) => Promise<Result>,
): Promise<Result> {
  const { network, allowLocal } = readPreferences(library);
  if (network !== 'allowed')
    throw new UserError('CaterBook may not use the network. Allow it in the preferences first.');
  return jobs.run(kind, label, (progress) => {
    const unsubscribe = subscribe(({ type }) => {
      if (type !== 'changed' || progress.signal.aborted) return;
      const now = readPreferences(library);
      if (now.network !== 'allowed' || (allowLocal && !now.allowLocal))
        progress.cancel(CONSENT_WITHDRAWN);
    });
    return work({ allowLocal }, progress).finally(unsubscribe);
  });
}
