import { figure, median } from './report.js';
import type { Server } from './servers.js';

const ROUNDS = 5;
const SECONDS = 2;

export interface Trial {
  readonly server: Server;
  /** Loads the server, and resolves to the rate that it reached. */
  readonly load: (seconds: number) => Promise<number>;
}

export interface Result {
  readonly rate: number;
  /** The server's share of one core. Well under 1, it was waiting for the load generator. */
  readonly cpu: number;
}

/** Medians after a warm-up. The trials take turns, so that a slow spell of the machine hits all. */
export async function compare<const Trials extends readonly Trial[]>(
  trials: Trials,
): Promise<{ [Index in keyof Trials]: Result }> {
  const runs = trials.map((trial) => ({ ...trial, rates: [] as number[], cpus: [] as number[] }));
  for (const { load } of runs) await load(SECONDS);
  for (let round = 0; round < ROUNDS; round++) {
    for (const { server, load, rates, cpus } of runs) {
      const [cpu, start] = [server.cpuSeconds(), performance.now()];
      rates.push(await load(SECONDS));
      cpus.push((server.cpuSeconds() - cpu) / ((performance.now() - start) / 1000));
    }
  }
  const results = runs.map(({ rates, cpus }) => ({ rate: median(rates), cpu: median(cpus) }));
  return results as { [Index in keyof Trials]: Result };
}

export function describe({ rate, cpu }: Result): string {
  return `${figure(rate)} (${Math.round(cpu * 100)}%)`;
}
