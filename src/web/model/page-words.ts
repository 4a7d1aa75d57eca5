// The service's messages advise parameters. On the page, the advice is which control to use.
const REWORDINGS: readonly (readonly [RegExp, string])[] = [
  [/send pegs=(\d)/, 'set Pegs to $1'],
  [/(?<=\. )Send (?=a letter|one\.$|the text)/, 'Give '],
  [/Say which: firstPeg=0 .*/, 'Choose the number of peg A under Reading options.'],
  [/with pattern=/, 'with this pattern, under Reading options: '],
  [/with extract=true/, 'under Reading options'],
  [/^pegNames must/, 'The names of the pegs must'],
  [/which pegNames does not/, 'which the names under Reading options do not'],
  [/pass them as pegNames/, 'enter them under Reading options'],
  [/give pegNames, with/, 'under Reading options, enter'],
];

export function inPageWords(message: string): string {
  return REWORDINGS.reduce((text, [advice, words]) => text.replace(advice, words), message);
}
