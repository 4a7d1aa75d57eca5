/** What a value in a move stands for. A `step` only numbers the move. */
export type Role = 'step' | 'disk' | 'from' | 'to';

export type WordKind =
  | Role
  /** `move`, `put` */
  | 'verb'
  /** `moves`, which names a list */
  | 'moves'
  /** `no`, `id`, `#` */
  | 'numbering'
  /** `the`, `rod` */
  | 'filler'
  /** A letter, or a peg's name */
  | 'peg'
  /** `AC` */
  | 'pair'
  /** Any other word */
  | 'word';

type MarkKind = 'arrow' | 'colon' | 'equals' | 'stop' | 'dash' | 'hyphen' | 'bar';
type StructureKind = 'open' | 'close' | 'separator' | 'newline';

export type Kind = WordKind | MarkKind | StructureKind | 'number' | 'other' | 'undecodable';

export interface Token {
  readonly kind: Kind;
  readonly text: string;
  /** Set on a colon or a separator between double quotes. */
  readonly isQuoted?: boolean;
}

/** The colon after a key, as opposed to one within a string. */
export function endsKey({ kind, isQuoted }: Token): boolean {
  return kind === 'colon' && !isQuoted;
}
