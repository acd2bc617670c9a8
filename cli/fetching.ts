import type { Progress } from '../engine/host/jobs';
import type { Access } from '../engine/web/consent';
import type { Session } from './session';

export const ALLOW_LOCAL = [
  '--allow-local',
  'also fetch from this computer and private networks',
] as const;

/** Runs a job that fetches. Giving the command is the user's consent. */
export async function fetching<Result>(
  session: Session,
  label: string,
  options: Partial<Access>,
  work: (access: Access, progress: Progress) => Promise<Result>,
): Promise<Result> {
  const allowLocal = options.allowLocal ?? (await session.call('preferences.get', {})).allowLocal;
  return session.engine.jobs.run('fetching', label, (progress) => work({ allowLocal }, progress));
}
