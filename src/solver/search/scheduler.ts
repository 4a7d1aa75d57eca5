// Bounds the memory of all searches together: each workspace runs one search at a time.
import type { Steps } from '../steps.js';
import { Workspace } from './workspace.js';

interface Job {
  readonly steps: Steps<unknown>;
  /** How many callers are waiting for its result. */
  waiters: number;
  outcome?: { readonly result: unknown } | { readonly error: unknown };
}

/**
 * Runs searches one at a time. Callers that ask for the same search share it. A waiting caller
 * helps to run the current search, so a synchronous caller cannot deadlock on a suspended one.
 */
export class Scheduler {
  readonly #slotCount: number;
  readonly #layerCapacity: number;
  readonly #jobs = new Map<string, Job>();
  #running: Job | undefined;
  #workspace: Workspace | undefined;

  constructor(slotCount: number, layerCapacity: number) {
    this.#slotCount = slotCount;
    this.#layerCapacity = layerCapacity;
  }

  /** @param key Searches with the same key have the same result. */
  *run<Result>(key: string, search: (workspace: Workspace) => Steps<Result>): Steps<Result> {
    this.#workspace ??= new Workspace(this.#slotCount, this.#layerCapacity);
    const job = this.#jobs.get(key) ?? { steps: search(this.#workspace), waiters: 0 };
    this.#jobs.set(key, job);
    job.waiters++;
    try {
      while (!job.outcome) {
        this.#stepFor(job);
        if (!job.outcome) yield;
      }
      if ('error' in job.outcome) throw job.outcome.error;
      return job.outcome.result as Result;
    } finally {
      if (--job.waiters === 0) this.#drop(key, job);
    }
  }

  #stepFor(job: Job): void {
    const running = (this.#running ??= job);
    try {
      const step = running.steps.next();
      if (!step.done) return;
      running.outcome = { result: step.value };
    } catch (error) {
      running.outcome = { error };
    }
    // A caller that finishes someone else's search goes next, so one client's long queue cannot
    // starve another.
    this.#running = running === job ? undefined : job;
  }

  #drop(key: string, job: Job): void {
    this.#jobs.delete(key);
    if (this.#running === job) this.#running = undefined;
  }
}
