// What a translation must keep of its English.

/** A sentence for each item that only one of the lists has. */
export const differences = (what, english, translated) => [
  ...lacking(what, english, translated),
  ...[...new Set(translated).difference(new Set(english))].map(
    (item) => `the English has no ${what} ${item}`,
  ),
];

export const lacking = (what, english, translated) =>
  [...new Set(english).difference(new Set(translated))].map((item) => `lacks the ${what} ${item}`);

/** 1,024 and 1 024 are the same number, as are 0.5 and 0,5. */
const numbersIn = (words) =>
  words.replace(/(?<=\d)(?:[,\s](?=\d{3}(?!\d))|[.,](?=\d))/g, "").match(/\d+/g) ?? [];

const greekIn = (words) => words.match(/\p{sc=Greek}/gu) ?? [];

export const changesInWords = (english, translated) => [
  ...lacking("number (without its separators)", numbersIn(english), numbersIn(translated)),
  ...lacking("symbol", greekIn(english), greekIn(translated)),
];
