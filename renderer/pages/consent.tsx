import { Globe } from 'lucide-react';
import type { ReactNode } from 'react';
import { showDialog } from '../state/dialogs';
import { useOverview } from '../state/overview';
import { setPreferences, usePreferences } from '../state/preferences';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { Notice } from '../ui/layout';
import styles from './pages.module.css';

/** Whether the network may be used. Asks, unless the user has agreed already. */
export async function askConsent(): Promise<boolean> {
  if (usePreferences.getState().network === 'allowed') return true;
  const agreed = await showDialog<boolean>((close) => (
    <Dialog
      title="Let CaterBook visit your bookmarks?"
      onClose={close}
      footer={
        <>
          <Button onPress={() => close()}>Not now</Button>
          <Button variant="primary" onPress={() => close(true)}>
            Allow
          </Button>
        </>
      }
    >
      <p>
        CaterBook reads each bookmarked page to file it better, let you search its text, keep a copy
        and notice when the link breaks.
      </p>
      <ul className={styles.promises}>
        <li>Each site sees a visit from this computer, without your cookies.</li>
        <li>What is read stays on this computer.</li>
        <li>Links that sign you in or unsubscribe you are never opened.</li>
        <li>An archive or search engine is asked only when you look for a lost page.</li>
        <li>You can pause this, or turn it off in the preferences.</li>
      </ul>
    </Dialog>
  ));
  if (agreed) await setPreferences({ network: 'allowed' });
  return agreed ?? false;
}

export function ConsentBanner(): ReactNode {
  const isUnasked = usePreferences(({ network }) => network === 'unasked');
  const hasBookmarks = useOverview(({ counts }) => counts.all > 0);
  if (!isUnasked || !hasBookmarks) return null;
  return (
    <Notice
      icon={Globe}
      actions={
        <>
          <Button small onPress={askConsent}>
            Read my pages…
          </Button>
          <Button small variant="quiet" onPress={() => setPreferences({ network: 'refused' })}>
            Stay offline
          </Button>
        </>
      }
    >
      CaterBook can read your pages, to search their text, keep copies and find broken links.
    </Notice>
  );
}
