import { generate } from 'lean-qr/nano';
import { toSvgPath } from 'lean-qr/extras/svg';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';

/** A scanner needs this many empty modules around the code. */
const QUIET_ZONE = 4;

/** Black on white in both themes, because many scanners cannot read the reverse. */
export function QrCode({ text }: { text: string }): VNode {
  const { size, path } = useMemo(() => {
    const code = generate(text);
    return { size: code.size + 2 * QUIET_ZONE, path: toSvgPath(code) };
  }, [text]);
  return (
    <svg
      class="qr-code"
      viewBox={`${-QUIET_ZONE} ${-QUIET_ZONE} ${size} ${size}`}
      role="img"
      aria-label="QR code of the link"
    >
      <path d={path} />
    </svg>
  );
}
