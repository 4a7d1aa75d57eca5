import type { Connections } from './admission/connections.js';
import type { Metrics } from './operations/metrics.js';
import type { Settings } from './settings.js';
import type { Timings } from './timings.js';

/** What the routes share. */
export interface Context {
  readonly settings: Settings;
  readonly timings: Timings;
  readonly connections: Connections;
  readonly metrics: Metrics;
  /** Aborts when the service begins to shut down. */
  readonly closing: AbortSignal;
}
