const LONGEST_ADDRESS = 2000;

/** An address as words for people: without its scheme, and with its escapes read. */
export const readableAddress = (url: string): string =>
  url
    .slice(0, LONGEST_ADDRESS)
    .replace(/^https?:\/\/(?:www\.)?/i, '')
    .replace(/(?:%[\da-f]{2})+/gi, (escapes) =>
      Buffer.from(escapes.replaceAll('%', ''), 'hex').toString(),
    );
