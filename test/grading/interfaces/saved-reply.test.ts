import { describe, expect, test } from 'vitest';
import { HanoiClient } from '../../../src/client/index.js';
import { PuzzleError, UnreadableMoves, verify } from '../../../src/index.js';
import { SAVED_AS } from '../../support/replies.js';
import { sharedService } from '../../support/service.js';

const service = sharedService();
const RIGHT = 'moves = [[1, "A", "B"], [2, "A", "C"], [1, "B", "C"]]';
const WRONG = 'moves = [[1, "A", "C"], [2, "A", "C"]]';
const grade = (moves) => verify({ disks: 2, moves });

test.each(Object.entries(SAVED_AS))('%s is graded by its answer alone', async (name, save) => {
  expect(grade(save(RIGHT, WRONG))).toEqual(grade(RIGHT));
  expect(grade(save(WRONG, RIGHT))).toEqual(grade(WRONG));
  const silent = () => grade(save('', RIGHT)).feedback.cause;
  if (name.startsWith('a conversation')) expect(silent).toThrow(/not in its last text/);
  else expect(silent()).toBe('no-moves');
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

const chat = (message, finish_reason = 'stop') => ({
  choices: [{ message: { role: 'assistant', ...message }, finish_reason }],
});
const said = (text, more) => ({
  type: 'message',
  role: 'assistant',
  content: [{ type: 'output_text', text }],
  ...more,
});
const call = (from, to) => ({
  role: 'assistant',
  content: null,
  tool_calls: [{ function: { name: 'move', arguments: JSON.stringify({ from, to }) } }],
});

test.each([
  [{ status: 'failed', output: [] }, /did not finish: "failed"/],
  [{ status: 'queued', output: [] }, /did not finish: "queued"/],
  [{ status: 'in_progress', output: [said('A->B')] }, /did not finish: "in_progress"/],
  [{ status: 'cancelled', output: [] }, /did not finish: "cancelled"/],
  [{ type: 'error', error: { type: 'overloaded_error', message: 'Overloaded' } }, /"Overloaded"/],
  [chat(call('A', 'B'), 'tool_calls'), /only a tool call/],
  [
    { role: 'assistant', content: [{ type: 'tool_use', input: { from: 'A' } }] },
    /only a tool call/,
  ],
  [{ response: { body: chat({ content: RIGHT }) } }, /Pass the answer's text/],
])('a request that gave no answer is not held against the model: %j', (moves, reason) => {
  expect(() => grade(moves)).toThrow(reason);
  expect(() => grade(moves)).toThrow(PuzzleError);
});

describe.each([
  ['a chat completion', (content) => chat({ content }, 'length')],
  [
    'a response',
    (text) => ({
      status: 'incomplete',
      incomplete_details: { reason: 'max_output_tokens' },
      output: text ? [said(text)] : [],
    }),
  ],
  [
    'a message',
    (text) => ({ role: 'assistant', content: [{ type: 'text', text }], stop_reason: 'max_tokens' }),
  ],
  [
    'a candidate',
    (text) => ({ candidates: [{ content: { parts: [{ text }] }, finishReason: 'MAX_TOKENS' }] }),
  ],
])('%s that a token limit stopped', (_name, save) => {
  test.each(['', 'A->B\nA->C'])('has the cause cut-off: %j', async (text) => {
    expect(grade(save(text))).toMatchObject({
      verdict: 'unfinished',
      feedback: { cause: 'cut-off' },
    });
    const sent = await new HanoiClient(service.url).verify({ disks: 2, moves: save(text) });
    expect(sent).toEqual(grade(save(text)));
  });

  test('passes if its solution is whole', () => {
    expect(grade(save(RIGHT))).toEqual(grade(RIGHT));
  });
});

test("Gemini's text parts are joined", () => {
  const parts = [
    { text: RIGHT.slice(0, 20) },
    { text: WRONG, thought: true },
    { text: RIGHT.slice(20) },
  ];
  expect(grade({ candidates: [{ content: { role: 'model', parts } }] })).toEqual(grade(RIGHT));
  expect(grade([parts[0], parts[2]])).toEqual(grade(RIGHT));
});

test.each([
  [
    'a commentary message',
    (draft, text) => ({ output: [said(text), said(draft, { phase: 'commentary' })] }),
  ],
  ['[THINK]', (draft, text) => `[THINK]${draft}[/THINK]${text}`],
  [
    'an analysis channel',
    (draft, text) =>
      `<|channel|>analysis<|message|>${draft}<|end|><|start|>assistant<|channel|>final<|message|>${text}`,
  ],
])('%s is reasoning', (_name, save) => {
  expect(grade(save(WRONG, RIGHT)).verdict).toBe('optimal');
  expect(grade(save(RIGHT, 'I give up.')).feedback.cause).toBe('no-moves');
});

test('moves that are spread over turns are refused, and a pattern reads them in order', async () => {
  const client = new HanoiClient(service.url);
  const turn = (content) => [
    { role: 'user', content: 'Go on. A->C?' },
    { role: 'assistant', content },
  ];
  const moves = ['A->B', 'A->C', 'B->C'].flatMap(turn);
  expect(() => grade(moves)).toThrow(/spread over several turns/);
  await expect(client.verify({ disks: 2, moves })).rejects.toThrow(/spread over several turns/);
  expect(verify({ disks: 2, moves, pattern: '{from}->{to}' }).verdict).toBe('optimal');
  // A second attempt after a wrong one is the answer.
  expect(grade([WRONG, RIGHT].flatMap(turn)).verdict).toBe('optimal');

  const calls = {
    messages: [call('A', 'B'), { role: 'tool', content: 'ok' }, call('A', 'C'), call('B', 'C')],
  };
  const options = { disks: 2, moves: calls, pattern: '"from": "{from}", "to": "{to}"' };
  expect(verify(options).verdict).toBe('optimal');
  expect(await client.verify(options)).toEqual(verify(options));
});

test.each([
  [
    {
      role: 'assistant',
      content: [
        { type: 'text', text: 'Let me submit it.' },
        { type: 'tool_use', input: { moves: ['AB', 'AC', 'BC'] } },
      ],
    },
  ],
  [
    [
      { role: 'assistant', content: RIGHT },
      { role: 'user', content: 'Thanks' },
      { role: 'assistant', content: 'You are welcome!' },
    ],
  ],
])('a last text with no moves does not hide those elsewhere: %j', (moves) => {
  expect(() => grade(moves)).toThrow(/not in its last text/);
});
