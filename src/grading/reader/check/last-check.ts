// Before any verdict: does the text bear the reading out? A solution checks itself, since a misread
// list is almost never legal and complete. So most of these rules are for a list that fails.
import { option, say } from '../../../puzzle/message.js';
import { quote } from '../../../puzzle/wording.js';
import type { Choice } from '../find/choice.js';
import type { List } from '../find/list.js';
import type { Entry } from '../lex/record.js';
import { refusalAt, type Refusal } from '../refusal.js';
import type { Brief } from '../brief.js';
import { misreadColumns } from './misread-columns.js';
import { ownNames, unreadLines, unreadRecord } from './unread-text.js';

type Finding = Refusal | undefined;

const REWRITE = 'Remove it, or write it like the other moves.';
const SECOND_LIST = say`this is a second list. Give one, or let the last count with ${option('extract', true)}.`;
const FRAGMENT =
  'these moves follow another list, and may or may not replace it. Mark the whole list that counts with "Final answer:".';

/**
 * @param text The body's last entries, which in all but a long one are all of them.
 * @param hasCause The moves fail in one of the usual ways, which a misreading would not.
 */
export function lastCheck(choice: Choice, text: Entry[], hasCause: boolean, brief: Brief): Finding {
  const { best: list, marker, second } = choice;
  const lines = text.filter(({ record }) => !record.position && record.form !== 'comment');
  if (second && !brief.extract)
    return refusalAt(second.entry, SECOND_LIST, second.movesBefore, 'extract');
  if (!list?.sheet.length)
    return ownNames(lines, brief, 0) ?? list?.refusal ?? noMoves(lines, brief);

  const { sheet, layout, first, last } = list;
  // `Final answer:` stands above lines that could not be read.
  const isFinalBelow = marker && marker.line > last.line && !marker.record.text.startsWith('</');
  const unreadFinal = isFinalBelow && unreadLines(lines.slice(lines.indexOf(marker) + 1), 0);
  if (unreadFinal || sheet.passes) return unreadFinal || list.refusal;

  const others = lines.filter((entry) => !list.has(entry) && entry !== list.oddFirst);
  const unread = others.filter(
    ({ record }) => !record.notation && !layout?.companions.has(record.shape),
  );
  const mayLackMoves = sheet.length < sheet.solution.totalMoves && !first.brackets;
  return (
    (mayLackMoves && (ownNames(lines, brief, sheet.length) ?? unreadLines(unread, sheet.length))) ||
    list.refusal ||
    list.repeat ||
    (sheet.length === 1 && !layout?.sample.isKnown && unreadRecord(lines, brief)) ||
    misreadColumns(list, others, brief) ||
    (sheet.isComplete ? undefined : fragment(choice, list)) ||
    (sheet.isComplete || hasCause ? undefined : (title(list) ?? missedMove(list)))
  );
}

/** That there are no moves is a finding, as of `I give up.`, so nothing may be left that could be some. */
function noMoves(lines: Entry[], brief: Brief): Finding {
  if (!brief.pattern) return unreadLines(lines, 0) ?? unreadRecord(lines, brief);
  const detail = `From line 1, no text matches the pattern ${quote(brief.pattern)}. Copy a line of it, as UTF-8, with {from}, {to} and {disk} in place of the values.`;
  return { line: 1, detail, movesBefore: 0, option: 'pattern' };
}

/** `The smallest disk goes A→C, C→B` after a longer list may be a remark on it, or its end. */
function fragment(
  { earlier, isMarked, movesInAll }: Choice,
  { sheet, first, stop }: List,
): Finding {
  if (isMarked || stop || first.brackets?.isNamed) return undefined;
  const before = earlier?.sheet.length ?? 0;
  const isFew = sheet.length < before && sheet.length <= before / 2 + 1;
  const isRest = movesInAll > sheet.length && BigInt(movesInAll) === sheet.solution.totalMoves;
  const cannotStart = before > 1 && sheet.legalMoves === 0;
  return isFew || isRest || cannotStart ? refusalAt(first, FRAGMENT) : undefined;
}

/** `Our job is A -> C` was played. Without it, the list is as long as a solution, or gets further. */
function title({ oddFirst, sheet, legend, opening }: List): Finding {
  const isOneTooMany = BigInt(sheet.length - 1) === sheet.solution.totalMoves;
  const getsFurther = legend.legalRun(opening.slice(1)) > sheet.legalMoves + 1;
  const reason = `this may be a title or the first move. ${REWRITE}`;
  return oddFirst && (isOneTooMany || getsFurther) ? refusalAt(oddFirst, reason) : undefined;
}

/** A program prints as many moves as a solution has, even with a bug. `Now the big one` may be one that lacks. */
function missedMove({ strays, sheet: { length, legalMoves, solution } }: List): Finding {
  const missing = Number(solution.totalMoves) - length;
  const within = strays.filter(({ movesBefore }) => movesBefore > 0 && movesBefore < length);
  const remarks = within.filter(({ kind }) => kind === 'remark');
  const likely = (missing > 0 ? strays : within).filter(({ kind }) => kind !== 'remark');
  // Only the first strays are kept, and an ellipsis stands for any number.
  const areMany = likely.length > 50 || likely.some(({ kind }) => kind === 'ellipsis');
  const areEnough = likely.length > 0 && (areMany || likely.length >= missing);
  const [stray] = areEnough ? likely : remarks.length === missing ? remarks : [];
  if (!stray || missing === 0 || stray.movesBefore > legalMoves) return undefined;
  const reason = `this may be a move, and the verdict depends on it. ${REWRITE}`;
  return refusalAt(stray.entry, reason, stray.movesBefore);
}
