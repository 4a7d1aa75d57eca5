// Looks for options with which a refused text can be graded. Each guess is tested on the start of
// the text.
import { PuzzleError } from '../../puzzle/puzzle-error.js';
import type { Solution } from '../../solver/solution.js';
import type { Steps } from '../../solver/steps.js';
import type { ReadOptions, Suggestion } from '../input/options.js';
import { WORD_OR_NUMBER } from '../reader/check/similar-lines.js';
import { contextOf, type ReadContext } from '../reader/context.js';
import { LEGAL_BY_CHANCE } from '../reader/learn/name-map.js';
import { unmatchedLinesWithPegs } from '../reader/pattern/unmatched.js';
import { Reader, type ReadText } from '../reader/reader.js';
import { guessPegOrder } from './guess-names.js';
import { guessPatterns, type Guess } from './guess-pattern.js';

/**
 * How many more options a guess may need. A pattern may need `pegNames` or `firstPeg`, and then
 * `diskNames`.
 */
const MAX_ADDED_OPTIONS = 2;
const MAX_GUESSES = 3;
/** Each step reads about this many characters, so that it does not hold up other clients. */
const STEP_LENGTH = 2048;

/** This many lines, a title and a total, may name two pegs without being moves. */
const TITLE_AND_TOTAL = 2;

export interface Advice {
  readonly suggestion: Suggestion;
  /** The text as it is read with those options. */
  readonly result: ReadText;
}

interface Subject {
  readonly solution: Solution;
  readonly options: ReadOptions;
  readonly rows: readonly string[];
}

export function* findAdvice(
  subject: Subject,
  refused: ReadText,
  context: ReadContext,
): Steps<Advice | undefined> {
  const direct = nextOption(refused, subject, context);
  const completed = direct && (yield* complete(subject, direct));
  if (completed || refused.refusal?.option === 'extract') return completed;

  const guesses = guessPatterns(subject.rows, context).slice(0, MAX_GUESSES);
  // `diskNames` alone is preferred, because a pattern would apply to every file of the same call.
  const diskNames = guesses[0]?.options.diskNames;
  const byNames = diskNames && (yield* complete(subject, { diskNames }));
  if (byNames && byNames.result.played.passes) return byNames;

  let best: Advice | undefined;
  for (const guess of [...guesses, ...pairOf(guesses)]) {
    const advice = yield* complete(subject, guess.options);
    if (advice && readsIntendedList(advice.result, guess, refused) && isBetter(advice, best)) {
      best = advice;
    }
  }
  return best;
}

type Candidate = Omit<Guess, 'options'> & { readonly options: Suggestion };

/** The smallest disk often has a wording of its own, so the two likeliest patterns are tried together. */
function pairOf([one, ...others]: Guess[]): Candidate[] {
  const other = others.find(
    ({ options, lines }) => lines > LEGAL_BY_CHANCE && options.pattern !== one?.options.pattern,
  );
  if (!one || !other) return [];
  const pattern = [one.options.pattern, other.options.pattern];
  return [{ options: { ...one.options, pattern }, lines: one.lines, legalRun: one.legalRun }];
}

/**
 * Whether a guessed pattern reads the list that the text means. A pattern joins all its matches
 * into one list, so it may skip a move, or add a title or a draft.
 */
function readsIntendedList(
  { played, unmatchedLines, selector }: ReadText,
  guess: Candidate,
  refused: ReadText,
): boolean {
  const { earlier, best } = refused.selector;
  const suspects = unmatchedLinesWithPegs(unmatchedLines, selector.best?.nameMap.names ?? []);
  const hasBrokenMove = suspects.some(({ pegNames }) => pegNames.length > 0);
  // A list that was refused for a broken move needs a pattern that reads that move too.
  if (!refused.refusal?.option) return played.passes && played.length > (best?.played.length ?? 0);
  if (played.passes) return !hasBrokenMove || !best;

  const skipsMove =
    hasBrokenMove ||
    suspects.length > Math.min(TITLE_AND_TOTAL, played.length) ||
    played.length < (best?.played.length ?? 0);
  const mayReadBoards =
    guess.options.pattern === '{from} {to}' && unmatchedLines.length > played.length;
  const isUnconfirmedPair =
    Array.isArray(guess.options.pattern) && played.legalMoves <= LEGAL_BY_CHANCE;
  const isFromOneLine = guess.lines === 1 && best !== undefined;
  const joinsDrafts =
    (earlier?.layout !== undefined && earlier.layout === best?.layout) ||
    (best?.proseWithin !== undefined && best.played.length > best.played.solution.totalMoves);
  const matchesTitle =
    played.length > guess.lines && guess.legalRun > played.legalMoves + LEGAL_BY_CHANCE;
  const doubts = [
    skipsMove,
    mayReadBoards,
    isUnconfirmedPair,
    isFromOneLine,
    joinsDrafts,
    matchesTitle,
  ];
  return !doubts.includes(true);
}

function isBetter({ result: { played } }: Advice, best: Advice | undefined): boolean {
  return !best || played.legalMoves > best.result.played.legalMoves;
}

/** Reads the text with these options, and adds any others that it then asks for. */
function* complete(subject: Subject, first: Suggestion): Steps<Advice | undefined> {
  let suggestion = first;
  for (let added = 0; added <= MAX_ADDED_OPTIONS; added++) {
    const attempt = yield* tryReading(subject, suggestion);
    if (!attempt) return undefined;
    const { result, context } = attempt;
    if (!result.refusal) return result.played.length > 0 ? { suggestion, result } : undefined;
    const next = nextOption(result, subject, context);
    if (!next) return undefined;
    suggestion = { ...suggestion, ...next };
  }
  return undefined;
}

/** Guesses a value for the option that the refusal asks for. */
function nextOption(
  { refusal }: ReadText,
  { rows }: Subject,
  context: ReadContext,
): Suggestion | undefined {
  const names = refusal?.names;
  if (names?.length !== context.pegs) return refusal?.suggestion;
  const order = guessPegOrder(names, lastNameIn(rows, names), context);
  return { pegNames: order.join() };
}

/** The last name in the last row that has two names. That is probably the goal peg. */
function lastNameIn(rows: readonly string[], names: readonly string[]): string | undefined {
  const nameOf = (word: string): string | undefined =>
    names.find((name) =>
      name.length > 1 ? name.toLowerCase() === word.toLowerCase() : name === word,
    );
  for (const row of rows.toReversed()) {
    const found = (row.match(WORD_OR_NUMBER) ?? []).flatMap((word) => nameOf(word) ?? []);
    if (new Set(found).size === 2) return found.at(-1);
  }
  return undefined;
}

function* tryReading(
  { solution, options, rows }: Subject,
  suggestion: Suggestion,
): Steps<{ result: ReadText; context: ReadContext } | undefined> {
  try {
    const context = contextOf(solution, { ...options, ...suggestion, keepsMoves: true });
    const reader = new Reader(context);
    const text = `${rows.join('\n')}\n`;
    for (let start = 0; start < text.length; start += STEP_LENGTH) {
      if (start > 0) yield;
      reader.body.write(text.slice(start, start + STEP_LENGTH));
    }
    return { result: reader.end(), context };
  } catch (error) {
    // A guess is made of the user's text, so it may be too long to be a valid option.
    if (error instanceof PuzzleError) return undefined;
    throw error;
  }
}
