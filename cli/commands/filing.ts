import { Option, type Command } from 'commander';
import type { Input } from '../../shared/commands';
import type { Classification } from '../../shared/commands/filing';
import { UserError } from '../../shared/errors';
import { examples } from '../arguments';
import { withSession } from '../session';

type Request = Input<'filing.classify'>;

function describe({ topic, topics, confidence, because }: Classification): string {
  const verdict = topic ?? `Others (perhaps ${topics.join(', ')})`;
  return `${verdict}  ${Math.round(confidence * 100)}%  ${because.join(', ')}`;
}

async function linkParser(): Promise<(line: string, number: number) => Request['links'][number]> {
  const { evidence } = await import('../../shared/commands/filing');
  return (line, number) => {
    try {
      return evidence.parse(JSON.parse(line));
    } catch {
      throw new UserError(`Line ${number} is not a JSON object like {"url": "…", "title": "…"}.`);
    }
  };
}

export function addFilingCommands(program: Command): void {
  program
    .command('classify')
    .description('say where links would be filed, and store nothing')
    .addOption(
      new Option('--method <name>', 'how topics are chosen')
        .choices(['combined', 'megadocument'])
        .default('combined'),
    )
    .addHelpText(
      'after',
      '\nReads one JSON object a line from standard input: url, title, description, text.',
    )
    .addHelpText('after', examples('classify --json < links.jsonl'))
    .action(
      withSession(async (session, { method }: Pick<Request, 'method'>) => {
        const [{ createInterface }, parse] = await Promise.all([
          import('node:readline'),
          linkParser(),
        ]);
        let number = 0;
        for await (const line of createInterface({ input: process.stdin, crlfDelay: Infinity })) {
          number++;
          if (!line.trim()) continue;
          const links = [parse(line.trim(), number)];
          await session.print(await session.call('filing.classify', { links, method }), describe);
        }
      }),
    );

  program
    .command('refile')
    .description('file again every bookmark that you have not placed yourself')
    .action(withSession((session) => session.act(session.call('filing.refile', {}))));
}
