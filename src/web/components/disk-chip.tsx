import type { VNode } from 'preact';

export interface DiskProps {
  disk: number;
  /** How many disks the puzzle has. */
  disks: number;
  /** Shown in place of the number. */
  label?: string;
}

/** Where a disk lies on the theme's colour scale, from 0 to 1. */
export function shade({ disk, disks }: DiskProps): { '--shade': number } {
  return { '--shade': (disk - 1) / Math.max(disks - 1, 1) };
}

/** A disk's number, in the colour that it has on the board. */
export function DiskChip(props: DiskProps): VNode {
  return (
    <span class="chip shaded" style={shade(props)}>
      {props.label ?? props.disk}
    </span>
  );
}
