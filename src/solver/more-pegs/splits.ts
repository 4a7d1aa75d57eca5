// How many disks Frame–Stewart parks, and how many moves it then takes.

export interface Split {
  readonly parked: number;
  readonly length: bigint;
}

const ONE_DISK: Split = { parked: 0, length: 1n };

/** A cache, indexed by the number of free pegs and then by the number of disks minus one. */
const SPLITS: Split[][] = [];

/** The best split. On a tie, it is the one that parks the fewest disks, but at least one. */
export function bestSplit(disks: number, freePegs: number): Split {
  const splits = (SPLITS[freePegs] ??= [ONE_DISK]);
  while (splits.length < disks) splits.push(nextSplit(splits, freePegs));
  return splits[disks - 1] as Split;
}

/** Every number of parked disks that is as good as the best split's. */
export function tiedSplits(disks: number, freePegs: number): number[] {
  const { parked, length } = bestSplit(disks, freePegs);
  const tied = [parked];
  for (let more = parked + 1; more < disks; more++) {
    if (splitAt(more, disks, freePegs).length > length) break;
    tied.push(more);
  }
  return tied;
}

function splitAt(parked: number, disks: number, freePegs: number): Split {
  const carrying = bestSplit(disks - parked, freePegs - 1);
  return { parked, length: 2n * bestSplit(parked, freePegs).length + carrying.length };
}

/**
 * Each further disk costs at least as much as the last, whether it is parked or carried. So the best
 * split of one disk more keeps the last split, and adds the disk to whichever side is cheaper.
 */
function nextSplit(smaller: Split[], freePegs: number): Split {
  const disks = smaller.length + 1;
  const { parked } = smaller.at(-1) as Split;
  const more = splitAt(parked + 1, disks, freePegs);
  // Once the only free peg is taken, a single disk is all that can still be carried.
  if (parked === 0 || freePegs === 1) return more;
  const same = splitAt(parked, disks, freePegs);
  return same.length <= more.length ? same : more;
}
