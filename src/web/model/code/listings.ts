// The four classic algorithms in Python. A test runs each, and docs/algorithms.md shows the same text.
import type { CLASSIC_ALGORITHMS } from '../../../solver/explanation.js';

export type ClassicAlgorithm = (typeof CLASSIC_ALGORITHMS)[number];

export const LISTINGS: Record<ClassicAlgorithm, string> = {
  'closed-form': `\
def hanoi(n, source, target, spare):
  pegs = [source, spare, target]
  if n % 2 == 0:
    pegs = [source, target, spare]
  for m in range(1, 2**n):
    disk = (m & -m).bit_length()
    old = pegs[(m & (m-1)) % 3]
    new = pegs[((m | (m-1)) + 1) % 3]
    move(disk, old, new)`,

  recursive: `\
def hanoi(n, source, target, spare):
  if n == 0:  # the base case
    return
  hanoi(n - 1, source, spare, target)
  move(n, source, target)
  hanoi(n - 1, spare, target, source)`,

  iterative: `\
def hanoi(n, source, target, spare):
  stack = []
  while n > 0 or stack:
    while n > 0:
      stack.append((n, source, target, spare))
      n, target, spare = n - 1, spare, target
    n, source, target, spare = stack.pop()
    move(n, source, target)
    n, source, spare = n - 1, spare, source`,

  propagation: `\
def hanoi(peg, goal):  # disk d is on peg[d]
  while set(peg.values()) != {goal}:
    target = goal
    for disk in sorted(peg, reverse=True):
      if peg[disk] != target:
        free, to = disk, target
        [target] = set("ABC") - {peg[disk], to}
    move(free, peg[free], to)
    peg[free] = to`,
};
