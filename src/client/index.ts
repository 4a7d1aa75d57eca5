export type { Rate } from '../protocol/limits.js';
export { HanoiClient } from './client.js';
export { createBoard } from './create-board.js';
export { HanoiError, HttpError } from './error.js';
export type * from './public-types.js';
export type { ClientOptions } from './service.js';
