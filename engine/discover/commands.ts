import type { Context, Handlers } from '../host/context';
import { Searches } from './searches';

export function discoverCommands(context: Context): Handlers<'discover'> {
  const searches = new Searches(context);
  return {
    'discover.start': (input) => searches.start(input),
    'discover.stop': ({ folderId }) => searches.stop(folderId),
    'discover.results': ({ folderId }) => searches.results(folderId),
  };
}
