import { ArrowLeft, ArrowRight, PanelLeft, PanelRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { runAction } from '../actions/offered';
import { goBack, goForward, useNavigation } from '../state/navigation';
import { IconButton } from '../ui/button';
import { Contributed } from '../ui/contributed';
import styles from './app.module.css';
import { MainMenu } from './main-menu';

export function Toolbar(): ReactNode {
  const hasPast = useNavigation(({ past }) => past.length > 0);
  const hasFuture = useNavigation(({ future }) => future.length > 0);
  return (
    <header className={styles.toolbar}>
      <div className={styles.buttons}>
        <IconButton
          label="Show or hide the sidebar"
          icon={PanelLeft}
          onPress={() => runAction('toggle-sidebar')}
        />
        <IconButton label="Back" icon={ArrowLeft} isDisabled={!hasPast} onPress={goBack} />
        <IconButton label="Forward" icon={ArrowRight} isDisabled={!hasFuture} onPress={goForward} />
      </div>
      <Contributed part="Tool" />
      <div className={styles.buttons}>
        <MainMenu />
        <IconButton
          label="Show or hide the details"
          icon={PanelRight}
          onPress={() => runAction('toggle-details')}
        />
      </div>
    </header>
  );
}
