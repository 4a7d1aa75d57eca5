import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { plural } from '../../../puzzle/wording.js';
import type { Passage } from '../../../grading/reader/lex/record.js';
import { editText, replaceText } from '../../model/lists.js';
import type { Visualizer } from '../../model/visualizer.js';

/** A text box with more than this in it makes the whole page slow, so only an excerpt is shown. */
const MAX_EDITABLE_LENGTH = 200_000;
const TYPED_LENGTH = 20;
const SEPARATORS = /^[\s,;]+|(?<![\s,;])[\s,;]+$/g;
const EXCERPT = { lines: 40, width: 200 };

const PLACEHOLDER = `Paste moves, a program's output or a model's answer, or drop a file.

Move disk 1 from A to C
A -> B
[[1, 0, 2], [2, 0, 1]]`;

export function ListPanel({ visualizer }: { visualizer: Visualizer }): VNode {
  const { text } = visualizer.check.submission;
  const { passage, kind: tone = '' } = visualizer.check.pointer;
  const lines = useMemo(() => text.split('\n'), [text]);
  const isExcerpt = text.length > MAX_EDITABLE_LENGTH;
  const { row, start, end } = locate(passage, lines);
  const top = isExcerpt ? Math.max(0, row - EXCERPT.lines / 2) : 0;
  const left = isExcerpt ? Math.max(0, start - EXCERPT.width / 2) : 0;
  const shown = isExcerpt
    ? lines
        .slice(top, top + EXCERPT.lines)
        .map((line) => line.slice(left, left + EXCERPT.width))
        .join('\n')
    : text;

  const ruler = useRef<HTMLSpanElement>(null);
  const box = useRef<HTMLTextAreaElement>(null);
  const isTyping = useRef(false);
  const isAllSelected = useRef(false);
  useLayoutEffect(() => {
    if (!box.current || !ruler.current) return;
    if (passage && !isTyping.current) reveal(box.current, row - top, ruler.current);
    if (passage) isTyping.current = false;
    placeBand(box.current, ruler.current);
  }, [row, start, end, text]);

  return (
    <>
      <h2 id="panel">A list for {plural(visualizer.puzzle.disks, 'disk')}</h2>
      <textarea
        ref={box}
        class={`list ${tone}`}
        style={{ '--row': row - top }}
        aria-label="Moves"
        placeholder={PLACEHOLDER}
        wrap={text ? 'off' : 'soft'}
        spellcheck={false}
        autocapitalize="off"
        readOnly={isExcerpt}
        value={shown}
        onBeforeInput={({ currentTarget: { selectionStart, selectionEnd, value } }) => {
          isAllSelected.current = selectionEnd - selectionStart === value.length;
        }}
        onInput={({ currentTarget }) => {
          // The box must not scroll while the user is typing in it.
          isTyping.current = Math.abs(currentTarget.value.length - text.length) < TYPED_LENGTH;
          if (isAllSelected.current) replaceText(visualizer, currentTarget.value);
          else editText(visualizer, currentTarget.value);
        }}
        onScroll={({ currentTarget }) => ruler.current && placeBand(currentTarget, ruler.current)}
        onPaste={(event) => {
          const pasted = event.clipboardData?.getData('text') ?? '';
          if (!isExcerpt && pasted.length <= MAX_EDITABLE_LENGTH) return;
          event.preventDefault();
          replaceText(visualizer, pasted);
        }}
      />
      {/* A textarea cannot report a character's position, so a hidden copy of the line is measured. */}
      <p class="ruler unseen" aria-hidden="true">
        {lines[row]?.slice(left, start)}
        <span ref={ruler}>{lines[row]?.slice(start, end)}</span>
      </p>
      {isExcerpt && (
        <p class="muted">
          This is a part of the text, which is too long to edit.{' '}
          <button class="link" onClick={() => replaceText(visualizer, '')}>
            Clear
          </button>
        </p>
      )}
    </>
  );
}

/**
 * Finds a passage in the text. The range is empty if the passage is the whole line, or is not
 * found.
 */
function locate(
  passage: Passage | undefined,
  lines: string[],
): { row: number; start: number; end: number } {
  const row = (passage?.line ?? -1) - 1;
  const [line = '', text = ''] = [lines[row], passage?.text.replace(SEPARATORS, '')];
  const start = line.indexOf(text, passage?.column);
  if (start < 0 || text === line.trim()) return { row, start: 0, end: 0 };
  return { row, start, end: start + text.length };
}

function reveal(box: HTMLElement, row: number, { offsetLeft, offsetWidth }: HTMLElement): void {
  const lineHeight = parseFloat(getComputedStyle(box).lineHeight);
  const left = offsetLeft + (offsetWidth - box.clientWidth) / 2;
  box.scrollTo(left, (row + 1) * lineHeight - box.clientHeight / 2);
}

/**
 * Positions the highlight behind the text. In Firefox, a textarea's background does not scroll with
 * it.
 */
function placeBand(box: HTMLElement, { offsetLeft, offsetWidth }: HTMLElement): void {
  box.style.setProperty('--scrolled', `${box.scrollTop}px`);
  box.style.setProperty('--start', offsetWidth ? `${offsetLeft - box.scrollLeft}px` : null);
  box.style.setProperty('--length', offsetWidth ? `${offsetWidth}px` : null);
}
