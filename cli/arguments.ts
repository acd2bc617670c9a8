import { type Command, InvalidArgumentError } from 'commander';

export const wholeNumber =
  (least: number, most = Number.MAX_SAFE_INTEGER) =>
  (typed: string): number => {
    const value = /^\d+$/.test(typed.trim()) ? Number(typed) : NaN;
    if (value >= least && value <= most) return value;
    const range =
      most === Number.MAX_SAFE_INTEGER ? `of ${least} or more` : `from ${least} to ${most}`;
    throw new InvalidArgumentError(`It must be a whole number ${range}.`);
  };

/** Commander's `conflicts` does not see the program's own options. */
export function refuseJsonWith(...formats: string[]): (command: Command) => void {
  return (command) => {
    const options = command.optsWithGlobals();
    const format = formats.find((name) => options[name]);
    if (format && options.json)
      command.error(`error: option '--${format}' cannot be used with option '--json'`);
  };
}

export const parseId = wholeNumber(1);

/** Gathers a variadic argument of ids. */
export const parseIds = (typed: string, earlier: number[] = []): number[] => [
  ...earlier,
  parseId(typed),
];

/** `A/B/C`, where `\/` is a slash within a name and `\\` a backslash. */
export const parseFolderPath = (typed: string): string[] =>
  (typed.match(/(?:\\[\\/]|[^/])+/g) ?? []).map((name) => name.replace(/\\([\\/])/g, '$1'));

export const formatFolderPath = (path: string[]): string =>
  path.map((name) => name.replace(/[\\/]/g, '\\$&')).join('/');

/** Makes `name` what a command does by itself. Any other word is an unknown command. */
export function defaultCommand(parent: Command, name: string): Command {
  return parent
    .command(name, { isDefault: true })
    .allowExcessArguments()
    .hook('preAction', (command) => {
      const [word] = command.args;
      if (word !== undefined) command.error(`error: unknown command '${word}'`);
    });
}

/** The examples at the end of a command's help. */
export const examples = (...calls: string[]): string =>
  `\nExamples:\n${calls.map((call) => `  caterbook ${call}`).join('\n')}`;
