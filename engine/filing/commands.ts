import type { Context, Handlers } from '../host/context';
import { because } from '../topics/because';
import { METHODS } from '../topics/classifier';
import { meaningOf } from '../topics/meaning';
import { topicPaths } from '../topics/tree';
import { rowsOf } from '../views/rows';
import { alikeInOthers, followersOf, relatedTo } from './alike';
import { explainPlacement } from './explain';
import { lessonsOf } from './lessons';
import { refile } from './refile';
import { suggestPlaces } from './suggestions';

export const filingCommands = ({ library, jobs }: Context): Handlers<'filing'> => ({
  'filing.topics': () => topicPaths(),
  'filing.classify': ({ links, method }) =>
    links.map(({ url, title, description, text }) => {
      const evidence = {
        url: url ?? '',
        title: title ?? '',
        description: description ?? '',
        text: text ?? '',
      };
      const meaning = meaningOf(evidence);
      const { topic, topics, confidence } = METHODS[method](meaning);
      const ownFolders = lessonsOf(library)
        .ownFoldersFor(evidence, meaning.vector)
        .map(({ folder }) => folder.path);
      return {
        topic,
        topics,
        confidence,
        ownFolders,
        because: because(meaning, topic ?? topics[0]!, method),
      };
    }),
  'filing.explain': ({ id }) => explainPlacement(library, id),
  'filing.suggest': ({ ids }) => suggestPlaces(library, ids),
  'filing.followers': ({ ids, to }) => rowsOf(library, followersOf(library, ids, to)),
  'filing.alikeInOthers': ({ id }) => rowsOf(library, alikeInOthers(library, id)),
  'filing.related': ({ id }) => rowsOf(library, relatedTo(library, id)),
  'filing.refile': async ({ ids = library.ids('SELECT id FROM bookmarks') }) => ({
    moved: await jobs.run('filing', 'Refiling', (progress) => refile(library, ids, progress)),
  }),
});
