/**
 * The sections of an INI file, with section names and keys in lower case. Values are taken whole:
 * the `ini` package ends them at `#` and `;`, which addresses and paths hold.
 */
export function parseIni(text: string): Map<string, Map<string, string>> {
  const sections = new Map<string, Map<string, string>>();
  let section: Map<string, string> | undefined;
  for (const line of text.split(/[\r\n]+/).map((raw) => raw.trim())) {
    const equals = line.indexOf('=');
    if (line.startsWith('[') && line.endsWith(']')) {
      const name = line.slice(1, -1).toLowerCase();
      section = sections.get(name) ?? new Map<string, string>();
      sections.set(name, section);
    } else if (equals > 0) {
      section?.set(line.slice(0, equals).trim().toLowerCase(), line.slice(equals + 1).trim());
    }
  }
  return sections;
}
