// `hanoi run` with real programs, under bubblewrap. It needs root, to test as an ordinary user too.
import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { createServer } from 'node:net';
import { dirname, join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { launch } from '../../support/process.js';
import { scratchFolder } from '../../support/scratch.js';

const NOBODY = 65_534;
const SYSTEM_PATH = '/usr/local/bin:/usr/bin:/bin';

const PYTHON = `
def hanoi(n, a, b, c):
    if n: hanoi(n - 1, a, c, b); print(a, "->", c); hanoi(n - 1, b, a, c)
hanoi(int(input()), *"ABC")`;
const JAVASCRIPT = `
const hanoi = (n, a, b, c) => n && (hanoi(n - 1, a, c, b), console.log(a, '->', c), hanoi(n - 1, b, a, c));
hanoi(Number(require('fs').readFileSync('/dev/stdin', 'utf8')), ...'ABC');`;
const C = `#include <stdio.h>
void hanoi(int n, char a, char b, char c) {
  if (n) { hanoi(n - 1, a, c, b); printf("%c -> %c\\n", a, c); hanoi(n - 1, b, a, c); }
}
int main(void) { int n; scanf("%d", &n); hanoi(n, 'A', 'B', 'C'); }`;
const JAVA = `public class Main {
  static void hanoi(int n, char a, char b, char c) {
    if (n > 0) { hanoi(n - 1, a, c, b); System.out.println(a + " -> " + c); hanoi(n - 1, b, a, c); }
  }
  public static void main(String[] args) { hanoi(new java.util.Scanner(System.in).nextInt(), 'A', 'B', 'C'); }
}`;

const OPTIMAL = { verdict: 'optimal', puzzle: { disks: 4 } };
const ended = (cause, text) => ({ feedback: { cause, text: expect.stringMatching(text) } });

const isRunning = (marker) =>
  execFileSync('sh', ['-c', 'cat /proc/[0-9]*/cmdline 2>/dev/null; true']).includes(marker);

describe.each([
  ['root', 0],
  ['an ordinary user', NOBODY],
])('as %s', (_name, user) => {
  /** A teacher's home folder, with the class in it. */
  function teacher() {
    const [home, app] = [scratchFolder(), scratchFolder()];
    const write = (name, text, options) => {
      fs.mkdirSync(dirname(join(home, name)), { recursive: true });
      fs.writeFileSync(join(home, name), text, options);
    };

    function start(files, flags, env = {}) {
      for (const [name, text] of Object.entries(files)) write(`class/${name}`, text);
      execFileSync('chown', ['-R', `${user}:${user}`, home]);
      const submissions = new Set(Object.keys(files).map((name) => `class/${name.split('/')[0]}`));
      // The checkout may be in a folder that only root can enter, so it is mounted where anyone can.
      const mount = [
        'unshare',
        '--mount',
        'sh',
        '-c',
        'mount --bind "$0" "$1" && shift && exec "$@"',
        process.cwd(),
        app,
      ];
      const become = ['setpriv', `--reuid=${user}`, `--regid=${user}`, '--clear-groups'];
      const hanoi = [
        process.execPath,
        join(app, 'dist/cli/main.js'),
        'run',
        '--disks',
        '3,4',
        '--json',
      ];
      const options = { cwd: home, env: { HOME: home, PATH: SYSTEM_PATH, ...env } };
      return launch([...mount, ...become, ...hanoi, ...flags, ...submissions], options);
    }

    async function grade(files, flags = ['--command', 'python3 {}'], env = {}) {
      const { stdout, stderr } = await start(files, flags, env).exited;
      expect(stderr).toBe('');
      return stdout.trimEnd().split('\n').map(JSON.parse);
    }
    return { home, write, start, grade };
  }

  test.each([
    ['Python', { "-hanoi (1) 'a';touch x;\\n.py": PYTHON }, ['--command', 'python3 {}']],
    ['JavaScript', { 'a.js': JAVASCRIPT }, ['--command', `${process.execPath} {}`]],
    ['C', { 'a.c': C }, ['--build', 'cc {} -o main', '--command', './main']],
    [
      'C with a sanitizer',
      { 'a.c': C },
      ['--build', 'cc -fsanitize=address {}', '--command', './a.out'],
    ],
    ['Java', { 'Main.java': JAVA }, ['--build', 'javac {}', '--command', 'java Main']],
    ['Java from its source', { 'Main.java': JAVA }, ['--command', 'java {}']],
    [
      'a folder',
      { 'ann/main.py': 'import solver', 'ann/solver.py': PYTHON },
      ['--command', 'python3 main.py'],
    ],
    ['a folder by its path', { 'ann/main.py': PYTHON }, ['--command', 'python3 {}/main.py']],
    [
      'a folder that is built',
      { 'ann/a.c': C },
      ['--build', "sh -c 'cc *.c'", '--command', './a.out'],
    ],
  ])('%s is graded', async (_language, files, flags) => {
    expect(await teacher().grade(files, flags)).toMatchObject([OPTIMAL]);
  });

  test("a failed build quotes the compiler's first error", async () => {
    const files = {
      'a.c': 'int main(void) { one; two; }',
      'b.c': 'int main(void) { void f(void); f(); }',
      'c.c': C,
    };
    expect(
      await teacher().grade(files, ['--build', 'cc {}', '--command', './a.out']),
    ).toMatchObject([
      ended('build-failed', /a\.c:1:18: error: .one. undeclared/),
      ended('build-failed', /undefined reference to .f/),
      OPTIMAL,
    ]);
  });

  test('what was printed before a crash or a time-out is graded', async () => {
    const inC = (end) => `#include <stdio.h>\nint main(void) { puts("A -> C"); ${end} }`;
    const { grade } = teacher();
    const c = { 'a.c': inC('*(volatile int *)0 = 1;'), 'b.c': inC('for (;;);') };
    const python = {
      'a.py': 'class Oops(Exception): pass\nprint("A -> C")\nraise Oops("no")',
      'b.py': 'print("A -> C")\nwhile True: pass',
    };
    const rows = [
      ...(await grade(c, ['--build', 'cc {}', '--command', './a.out', '--timeout', '1'])),
      ...(await grade(python, ['--command', 'python3 {}', '--timeout', '1'])),
    ];
    expect(rows.map(({ legalMoves }) => legalMoves)).toEqual([1, 1, 1, 1]);
    expect(rows).toMatchObject([
      ended('crashed', /Segmentation fault/),
      ended('timed-out', /1 second/),
      ended('crashed', /"Oops: no"/),
      ended('timed-out', /1 second/),
    ]);
  });

  test('an interpreter under the home folder works, and shows nothing else there', async () => {
    const { home, write, grade } = teacher();
    write('tools/node/credentials', 'secret');
    write('.local/share/token', 'secret');
    write('.local/bin/backup', 'secret');
    fs.mkdirSync(join(home, 'tools/node/bin'));
    fs.copyFileSync(process.execPath, join(home, 'tools/node/bin/node'));
    fs.symlinkSync('../../tools/node/bin/node', join(home, '.local/bin/my-node'));
    const hidden = ['tools/node/credentials', '.local/share/token', '.local/bin/backup'].map(
      (name) => join(home, name),
    );
    const program = `if (${JSON.stringify(hidden)}.some(require('fs').existsSync)) throw 'seen';${JAVASCRIPT}`;
    const env = { PATH: `${home}/.local/bin:${SYSTEM_PATH}` };
    expect(await grade({ 'a.js': program }, ['--command', 'my-node {}'], env)).toMatchObject([
      OPTIMAL,
    ]);
  });

  test("a virtual environment and the caller's own script work by their relative paths", async () => {
    const { home, write, grade } = teacher();
    execFileSync('/usr/bin/python3', ['-m', 'venv', '--without-pip', join(home, 'venv')]);
    const [version] = fs.readdirSync(join(home, 'venv/lib'));
    write(`venv/lib/${version}/site-packages/course.py`, PYTHON);
    write('harness.py', 'import runpy, sys; runpy.run_path(sys.argv[1])');
    const flags = ['--command', 'venv/bin/python harness.py {}'];
    expect(await grade({ 'a.py': 'import course' }, flags)).toMatchObject([OPTIMAL]);
  });

  test("the caller's files are readable, and the folders beside them are not", async () => {
    const { home, write, grade } = teacher();
    write(
      'course/bin/main.c',
      C.replace(/void hanoi[^]*\n\}\n/, 'void hanoi(int, char, char, char);\n'),
    );
    write('course/lib/solution.c', C);
    const files = {
      'a.c': C.replace(/int main.*/, ''),
      'b.c': `#include "${home}/course/lib/solution.c"`,
    };
    const flags = ['--build', 'cc course/bin/main.c {}', '--command', './a.out'];
    expect(await grade(files, flags)).toMatchObject([
      OPTIMAL,
      ended('build-failed', /No such file/),
    ]);
  });

  test('a Node program that ends in process.exit loses no output', async () => {
    const flags = ['--command', `${process.execPath} {}`, '--disks', '15'];
    const rows = await teacher().grade({ 'a.js': `${JAVASCRIPT} process.exit(0);` }, flags);
    expect(rows).toMatchObject([{ verdict: 'optimal', puzzle: { disks: 15 } }]);
  });

  test("a tool that needs hidden files is the caller's problem", async () => {
    const { home, write, start } = teacher();
    write('.toolchain', 'python3');
    write('bin/stand-in', `#!/bin/sh -e\ntool=$(cat ${home}/.toolchain)\nexec $tool "$@"`, {
      mode: 0o755,
    });
    const env = { PATH: `${home}/bin:${SYSTEM_PATH}` };
    expect(await start({ 'a.py': PYTHON }, ['--command', 'stand-in {}'], env).exited).toEqual({
      code: 2,
      stdout: '',
      stderr: expect.stringMatching(/"stand-in": it needs files that the sandbox hides/),
    });
  });

  test("a program cannot reach the caller's files, variables or network", async () => {
    const { home, write, grade } = teacher();
    write('notes.txt', 'secret');
    let connections = 0;
    const server = createServer((socket) => {
      connections++;
      socket.destroy();
    }).listen(0, '127.0.0.1');
    await once(server, 'listening');
    onTestFinished(() => server.close());
    const program = `
import glob, os, socket
def fails(attempt):
    try: attempt()
    except OSError: return True
for path in ["${home}/notes.txt", "${home}/class/b.py", "b.py", "../b.py", "../../notes.txt", "/etc/shadow"]:
    assert fails(lambda: open(path).read()), path
for path in ["${home}/notes.txt", "${home}/class/b.py", "../new", "/usr/new", "/dev/new", "/proc/sys/kernel/hostname"]:
    assert fails(lambda: open(path, "w")), path
assert os.listdir() == ["a.py"]
open("a.py", "w").write("Its own copy is new for each size.")
assert not any(b"TEACHER" in open(path, "rb").read() for path in glob.glob("/proc/*/environ"))
assert fails(lambda: socket.create_connection(("127.0.0.1", ${server.address().port})))
${PYTHON}`;
    const rows = await grade({ 'a.py': program, 'b.py': PYTHON }, undefined, {
      TEACHER_TOKEN: 'secret',
    });
    expect(rows.map(({ feedback }) => feedback.text)).toEqual(
      Array(2).fill(expect.stringMatching(/^Solved/)),
    );
    const texts = ['notes.txt', 'class/a.py', 'class/b.py'].map((name) =>
      fs.readFileSync(join(home, name), 'utf8'),
    );
    expect([texts, connections]).toEqual([['secret', program, PYTHON], 0]);
  });

  test("a link does not lead to the caller's files", async () => {
    const { home, write, grade } = teacher();
    write('solution.py', PYTHON);
    write('class/ann/notes.txt', '');
    for (const name of ['ann/main.py', 'main.py']) {
      fs.symlinkSync(join(home, 'solution.py'), join(home, 'class', name));
    }
    expect(
      await grade({}, ['--command', 'python3 main.py', 'class/ann', 'class/main.py']),
    ).toMatchObject([
      ended('crashed', /No such file/),
      { detail: expect.stringMatching(/symbolic link/) },
    ]);
  });

  test.each(['its own end', 'a time-out', 'SIGINT', 'SIGKILL'])(
    'nothing outlives %s, even in a session of its own',
    async (end) => {
      const marker = randomUUID();
      const program = `
import subprocess, time
subprocess.Popen(["python3", "-c", "import time; time.sleep(600)", "${marker}"], start_new_session=True)
time.sleep(${end === 'its own end' ? 2 : 600})`;
      const flags = ['--command', 'python3 {}', '--timeout', end === 'a time-out' ? '2' : '600'];
      const { child, exited } = teacher().start({ 'a.py': program }, flags);
      await expect.poll(() => isRunning(marker)).toBe(true);
      if (end.startsWith('SIG')) child.kill(end);
      await exited;
      await expect.poll(() => isRunning(marker)).toBe(false);
    },
  );

  // Each program would stop by itself at a few times the limit, so a broken limit harms no machine.
  test('a program that takes too much fails alone', async () => {
    const files = {
      'files.py': 'for name in range(30): open(str(name), "wb").write(b"x" * 10**7)',
      'flood.py': 'for _ in range(3000): print("x" * 10**6)',
      'memory.py': 'import time\nkept = [b"x" * 10**7 for _ in range(300)]\ntime.sleep(5)',
      'processes.py':
        'import subprocess, time\nfor _ in range(1000): subprocess.Popen(["sleep", "9"])\ntime.sleep(5)',
      'right.py': PYTHON,
    };
    expect(await teacher().grade(files)).toMatchObject([
      ended('crashed', /No space left/),
      ended('timed-out', /far more than any solution/),
      ended('timed-out', /over 1 GiB of memory/),
      ended('timed-out', /over 512 processes/),
      OPTIMAL,
    ]);
  });
});
