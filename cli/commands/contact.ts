import { type Command, Option } from 'commander';
import { type ContactCard, type Detail, DETAIL_NAMES } from '../../shared/contact';
import { examples, refuseJsonWith } from '../arguments';
import { ALLOW_LOCAL } from '../fetching';
import { type Session, withSession } from '../session';
import { warn } from '../terminal';

interface Options {
  vcard?: boolean;
  turtle?: boolean;
  allowLocal?: boolean;
}

/** As in a vCard, a fax is a kind of telephone number: `phones` has all, and `faxes` says which are faxes. */
function fieldsOf({ name, url, details }: ContactCard): ContactCard & Record<string, unknown> {
  const values = (...kinds: Detail['kind'][]): string[] => [
    ...new Set(details.filter(({ kind }) => kinds.includes(kind)).map(({ value }) => value)),
  ];
  // What a script would write is worked out without running it, so programs get it apart.
  const mailboxes = (isScripted: boolean): string[] =>
    details
      .filter(({ kind, trace }) => kind === 'email' && (trace.via === 'script') === isScripted)
      .map(({ value }) => value);
  return {
    name,
    url,
    phones: values('phone', 'fax'),
    faxes: values('fax'),
    emails: mailboxes(false),
    scriptedEmails: mailboxes(true),
    addresses: details.flatMap((detail) => (detail.kind === 'address' ? detail.parts : [])),
    hours: values('hours'),
    details,
  };
}

async function printCard(session: Session, typed: string, options: Options): Promise<void> {
  const [{ openNamed }, { findCard }] = await Promise.all([
    import('../../engine/web/named-page'),
    import('../../engine/contact/site-card'),
  ]);
  const { page, fetcher } = await openNamed(typed, options.allowLocal ?? false);
  const card = await findCard(page, fetcher);
  if (!card) warn('No contact details were found.');
  else if (options.vcard)
    process.stdout.write((await import('../../engine/contact/vcard')).vCardOf(card));
  else if (options.turtle)
    process.stdout.write((await import('../../engine/contact/card-graph')).cardGraph([card]));
  else {
    await session.print([fieldsOf(card)], ({ name, details }) => [
      name,
      ...details.map(
        ({ kind, value, label }) =>
          `  ${DETAIL_NAMES[kind].padEnd(9)}${value}${label && `  (${label})`}`,
      ),
    ]);
  }
}

export function addContactCommands(program: Command): void {
  program
    .command('contact')
    .description("print a site's phone numbers, e-mail and postal addresses, and hours")
    .argument('<file-or-url>', 'a page, or a home page that links to its contact page')
    .option('--vcard', 'print a vCard')
    .addOption(new Option('--turtle', "print Turtle, in schema.org's terms").conflicts('vcard'))
    .option(...ALLOW_LOCAL)
    .addHelpText('after', examples('contact example.org', 'contact saved.html --vcard > card.vcf'))
    .hook('preAction', refuseJsonWith('vcard', 'turtle'))
    .action(withSession(printCard));
}
