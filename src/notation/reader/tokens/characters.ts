const SYMBOL = 0;
export const BLANK = 1;
export const LETTER = 2;
export const DIGIT = 3;
export const QUOTE = 4;
export const LINE_END = 5;

const MEMBERS: [number, RegExp][] = [
  // Single quotes and Markdown's emphasis carry no meaning here.
  [BLANK, /[ '*_\f\v]/],
  [LETTER, /[a-z]/i],
  [DIGIT, /\d/],
  [QUOTE, /"/],
  [LINE_END, /[\r\n]/],
];

/** Each UTF-16 code unit's class. All beyond ASCII are symbols. */
export const CLASSES = new Uint8Array(2 ** 16).fill(SYMBOL);
for (let code = 0; code < 128; code++) {
  const character = String.fromCharCode(code);
  CLASSES[code] = MEMBERS.find(([, pattern]) => pattern.test(character))?.[0] ?? SYMBOL;
}

// Some Windows tools still end a file with Ctrl-Z.
CLASSES[0x1a] = BLANK;
