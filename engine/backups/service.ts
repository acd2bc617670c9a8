import { messageOf } from '../../shared/errors';
import type { Service } from '../host/context';
import { backUpIfDue } from './create';

const INTERVAL_MS = 60_000;

/** Makes the automatic backups while a window is open. */
export const backupsService: Service = ({ library, emit }) => {
  let running: Promise<void> | undefined;
  let hasFailed = false;
  const backUp = async (): Promise<void> => {
    try {
      if (await backUpIfDue(library.directory))
        emit({ type: 'featureChanged', feature: 'backups' });
      hasFailed = false;
    } catch (error) {
      if (!hasFailed) emit({ type: 'notice', message: `No backup was made. ${messageOf(error)}` });
      hasFailed = true;
    }
  };
  const timer = setInterval(() => {
    running ??= backUp().finally(() => (running = undefined));
  }, INTERVAL_MS);
  return async () => {
    clearInterval(timer);
    await running;
  };
};
