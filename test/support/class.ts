// Students' programs, each with the size, verdict and cause that its row should have at 3 and 4 disks.

const solver = (show, { base = 'n == 0', first = 'a, c, b', second = 'b, a, c' } = {}) => `
def hanoi(n, a, b, c):
    if ${base}: return
    hanoi(n - 1, ${first})
    ${show}
    hanoi(n - 1, ${second})
`;
const PLAIN = 'print(f"Move disk {n} from {a} to {c}")';
const CALL = 'hanoi(int(input("How many disks? ")), "A", "B", "C")\n';
const named = (...pegs) => `hanoi(int(input()), *${JSON.stringify(pegs)})\n`;

export const CLASS = {
  'plain.py': [solver(PLAIN) + CALL, '4,optimal,'],
  'arrows.py': [solver('print(a, "->", c)') + CALL, '4,optimal,'],
  'numbers.py': [solver('print(a, c)') + named(1, 2, 3), '4,optimal,'],
  'rods.py': [
    solver('print("Move disk", n, "from rod", a, "to rod", c)') + named('X', 'Y', 'Z'),
    '4,optimal,',
  ],
  'roles.py': [
    solver('print(f"Disk {n}: {a} --> {c}")') + named('source', 'auxiliary', 'target'),
    '4,optimal,',
  ],
  'spanish.py': [
    solver('print(f"Mover disco {n} de {a} a {c}")') + named('origen', 'auxiliar', 'destino'),
    '4,optimal,',
  ],
  'tuples.py': [`moves = []${solver('moves.append((a, c))')}${CALL}print(moves)`, '4,optimal,'],
  'steps.py': [
    `steps = []${solver('steps.append(n); print(f"Step {len(steps)}: take disk {n} from {a} to {c}")')}print("=== Towers of Hanoi ===")\n${CALL}print("Total moves:", len(steps))`,
    '4,optimal,',
  ],
  'boards.py': [
    `${solver(`pegs[c].append(pegs[a].pop()); ${PLAIN}; print(pegs)`)}n = int(input("n = "))\npegs = {"A": list(range(n, 0, -1)), "B": [], "C": []}\nhanoi(n, "A", "B", "C")`,
    '4,optimal,',
  ],
  'debugging.py': [
    `import sys${solver(`${PLAIN}; print(c, "->", a, file=sys.stderr)`)}${CALL}`,
    '4,optimal,',
  ],
  'waits-for-key.py': [`${solver(PLAIN)}${CALL}input("Press Enter to quit")`, '4,optimal,'],
  "-O'Neil $(touch x) {disks}; $&.py": [solver(PLAIN) + CALL, '4,optimal,'],
  'long-way.py': [
    `${solver(PLAIN)}n = int(input())\nhanoi(n, "A", "C", "B")\nhanoi(n, "B", "A", "C")`,
    '4,solved,',
  ],
  'ignores-input.py': [`${solver(PLAIN)}hanoi(3, "A", "B", "C")`, '4,unfinished,other-size'],
  'wrong-goal.py': [solver(PLAIN) + named('A', 'C', 'B'), '3,unfinished,other-goal'],
  'backwards.py': [solver('print(c, "->", a)') + CALL, '3,illegal,reversed'],
  'base-case.py': [
    solver('print(a, "->", c)', { base: 'n == 1' }) + CALL,
    '3,unfinished,other-size',
  ],
  'no-swap.py': [solver(PLAIN, { first: 'a, b, c' }) + CALL, '3,illegal,'],
  'always-disk-1.py': [
    solver('print(f"Move disk {1 if n < 3 else 2} from {a} to {c}")') + CALL,
    '3,illegal,disk-numbers',
  ],
  'never-called.py': [solver(PLAIN), '3,unfinished,no-moves'],
  'type-error.py': [
    `${solver(PLAIN)}hanoi(input("Disks: "), "A", "B", "C")`,
    '3,unfinished,crashed',
  ],
  'no-base-case.py': [solver(PLAIN, { base: 'False' }) + CALL, '3,unfinished,crashed'],
  'bad-syntax.py': ['def hanoi(n)\n    pass', '3,unfinished,crashed'],
  'endless.py': ['n = int(input("Disks: "))\nwhile n > 0: pass', '3,unfinished,timed-out'],
  'to-and-fro.py': [
    'while True: print("Move disk 1 from A to B\\nMove disk 1 from B to A")',
    '3,unfinished,timed-out',
  ],
};
