// Measures the memory and threads of a process and its descendants, from Linux's /proc. `ulimit -v`
// cannot replace this, because Java and Node reserve far more address space than they use.
import { readdirSync, readFileSync } from 'node:fs';

const MAX_MEMORY_KIB = 2 ** 20;
const MAX_THREADS = 512;

interface Usage {
  readonly pid: number;
  readonly parent: number;
  readonly memoryKib: number;
  readonly threads: number;
}

/** Describes the limit that the process and its descendants have exceeded, if any. */
export function exceededLimit(pid: number): string | undefined {
  const all = readdirSync('/proc')
    .filter((name) => /^\d+$/.test(name))
    .flatMap((name) => usageOf(name) ?? []);
  const family = all.filter((each) => each.pid === pid);
  let memoryKib = 0;
  let threads = 0;
  // The loop also visits the children that it appends.
  for (const member of family) {
    memoryKib += member.memoryKib;
    threads += member.threads;
    if (memoryKib > MAX_MEMORY_KIB) return 'it had taken over 1 GiB of memory';
    if (threads > MAX_THREADS) return `it had started over ${MAX_THREADS} processes and threads`;
    family.push(...all.filter(({ parent }) => parent === member.pid));
  }
  return undefined;
}

function usageOf(pid: string): Usage | undefined {
  try {
    const status = readFileSync(`/proc/${pid}/status`, 'utf8');
    const field = (name: string): number => parseInt(status.split(`\n${name}:`)[1] ?? '0');
    const memoryKib = field('VmRSS') + field('VmSwap');
    return { pid: Number(pid), parent: field('PPid'), memoryKib, threads: field('Threads') };
  } catch {
    // The process has just ended.
    return undefined;
  }
}
