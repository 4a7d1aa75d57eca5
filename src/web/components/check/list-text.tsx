import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { plural } from '../../../puzzle/wording.js';

/** A text box with more than this in it makes the whole page slow, so only an excerpt is shown. */
const MAX_EDITABLE_LENGTH = 200_000;
const TYPED_LENGTH = 20;
const EXCERPT = { lines: 40, width: 200 };

const PLACEHOLDER = `Paste moves, a program's output or a model's answer, or drop a file.

Move disk 1 from A to C
A -> B
[[1, 0, 2], [2, 0, 1]]`;

interface Props {
  text: string;
  /** The line to point out, from 1. */
  line: number | undefined;
  tone: string;
  onChange: (text: string) => void;
}

export function ListText({ text, line, tone, onChange }: Props): VNode {
  const lines = useMemo(
    () => (text.length > MAX_EDITABLE_LENGTH ? text.trimEnd().split(/\r?\n/) : null),
    [text],
  );
  const skipped = lines ? Math.max(0, (line ?? 0) - EXCERPT.lines / 2) : 0;
  const excerpt = lines
    ?.slice(skipped, skipped + EXCERPT.lines)
    .map((each) => each.slice(0, EXCERPT.width));
  const row = line === undefined ? undefined : line - 1 - skipped;

  const box = useRef<HTMLTextAreaElement>(null);
  const isTyping = useRef(false);
  useLayoutEffect(() => {
    if (box.current && row !== undefined && !isTyping.current) reveal(box.current, row);
    isTyping.current = false;
  }, [row, text]);

  return (
    <>
      <textarea
        ref={box}
        class={`list ${tone}`}
        style={{ '--row': row ?? -2 }}
        aria-label="Moves"
        placeholder={PLACEHOLDER}
        wrap={text ? 'off' : 'soft'}
        spellcheck={false}
        autocapitalize="off"
        readOnly={excerpt !== undefined}
        value={excerpt?.join('\n') ?? text}
        onInput={({ currentTarget }) => {
          // The text must not scroll away from under someone who is correcting it.
          isTyping.current = Math.abs(currentTarget.value.length - text.length) < TYPED_LENGTH;
          onChange(currentTarget.value);
        }}
        onPaste={(event) => {
          const pasted = event.clipboardData?.getData('text') ?? '';
          if (!lines && pasted.length <= MAX_EDITABLE_LENGTH) return;
          event.preventDefault();
          onChange(pasted);
        }}
      />
      {lines && (
        <p class="muted">
          Part of {plural(lines.length, 'line')}, too long to edit.{' '}
          <button class="link" onClick={() => onChange('')}>
            Clear
          </button>
        </p>
      )}
    </>
  );
}

function reveal(box: HTMLTextAreaElement, row: number): void {
  const lineHeight = parseFloat(getComputedStyle(box).lineHeight);
  box.scrollTo(0, (row + 1) * lineHeight - box.clientHeight / 2);
}
