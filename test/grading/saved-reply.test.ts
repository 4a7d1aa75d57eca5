import { expect, test } from 'vitest';
import { HanoiClient } from '../../src/client/index.js';
import { PuzzleError, UnreadableMoves, verify } from '../../src/index.js';
import { SAVED_AS } from '../support/replies.js';
import { sharedService } from '../support/service.js';

const service = sharedService();
const RIGHT = 'moves = [[1, "A", "B"], [2, "A", "C"], [1, "B", "C"]]';
const WRONG = 'moves = [[1, "A", "C"], [2, "A", "C"]]';
const grade = (moves) => verify({ disks: 2, moves });

test.each(Object.entries(SAVED_AS))('%s is graded by its answer alone', async (_name, save) => {
  expect(grade(save(RIGHT, WRONG))).toEqual(grade(RIGHT));
  expect(grade(save(WRONG, RIGHT))).toEqual(grade(WRONG));
  expect(grade(save('', RIGHT)).feedback.cause).toBe('no-moves');
  const sent = await new HanoiClient(service.url).verify({ disks: 2, moves: save(WRONG, RIGHT) });
  expect(sent).toEqual(grade(WRONG));
});

test.each([
  [null],
  [{ choices: [{ message: { role: 'assistant', content: null, refusal: 'No.' } }] }],
  [{ output: [{ type: 'reasoning', summary: [{ type: 'summary_text', text: RIGHT }] }] }],
  [{ role: 'assistant', content: [{ type: 'thinking', thinking: RIGHT }] }],
  [{ candidates: [{ finishReason: 'SAFETY' }] }],
])('a model that gave no answer has no moves: %j', (moves) => {
  expect(grade(moves).feedback.cause).toBe('no-moves');
});

test.each([
  [{ error: { message: 'Rate limit reached.' } }],
  [{ object: 'response', error: { code: 'server_error' }, output: [] }],
  [{ choices: [] }],
  [{ choices: [{ delta: { content: RIGHT } }] }],
  [{ candidates: [] }],
  [{ role: 'assistant', content: { moves: RIGHT } }],
  [[{ role: 'user', content: RIGHT }]],
])('what holds no message of the model gets no verdict: %j', (moves) => {
  expect(() => grade(moves)).toThrow(PuzzleError);
});

test.each([
  ['type', (from, to) => ({ type: 'move', from, to })],
  ['text', (from, to) => ({ from, to, text: 'next' })],
])('moves that have a %s are still moves', (_key, write) => {
  const moves = [write('A', 'B'), write('A', 'C'), write('B', 'C')];
  expect(grade(moves).verdict).toBe('optimal');
  expect(verify({ disks: 1, moves: [write('A', 'C')] }).verdict).toBe('optimal');
});

test('a reply that comes as text is refused, as the route refuses it', () => {
  const text = JSON.stringify(SAVED_AS["Anthropic's message"](RIGHT, WRONG));
  expect(() => grade(text)).toThrow(UnreadableMoves);
});
