// An answer as each chat API saves it, beside reasoning. The shapes are those of the makers' own
// types, in the packages openai, @anthropic-ai/sdk and @google/genai.

const anthropicParts = (text, thinking) => [
  { type: 'thinking', thinking, signature: 'c2ln' },
  { type: 'text', text: text.slice(0, 12), citations: null },
  { type: 'text', text: text.slice(12), citations: null },
];
const candidates = (text, thought) => [
  {
    content: {
      role: 'model',
      parts: [
        { text: thought, thought: true },
        { text, thought: null },
      ],
    },
    finishReason: 'STOP',
  },
];
const output = (text, thought) => [
  {
    type: 'reasoning',
    id: 'rs_1',
    summary: [],
    content: [{ type: 'reasoning_text', text: thought }],
  },
  { type: 'message', role: 'assistant', content: [{ type: 'output_text', text, annotations: [] }] },
];
const conversation = (text, earlier) => [
  { role: 'user', content: 'Solve it.' },
  { role: 'assistant', content: earlier },
  { role: 'user', content: 'Try again.' },
  { role: 'assistant', content: text },
  { role: 'user', content: earlier },
];

export const SAVED_AS = {
  "OpenAI's chat completion": (content, reasoning_content) => ({
    object: 'chat.completion',
    choices: [{ index: 0, message: { role: 'assistant', content, reasoning_content } }],
  }),
  "OpenAI's response": (...texts) => ({
    object: 'response',
    error: null,
    output: output(...texts),
  }),
  "a response's output": output,
  "Anthropic's message": (...texts) => ({
    type: 'message',
    role: 'assistant',
    content: anthropicParts(...texts),
  }),
  "Anthropic's parts": anthropicParts,
  "Gemini's response": (...texts) => ({ candidates: candidates(...texts) }),
  "Gemini's candidates": candidates,
  "Gemini's parts": (...texts) => candidates(...texts)[0].content.parts,
  'a conversation': conversation,
  'a conversation under messages': (...texts) => ({ messages: conversation(...texts) }),
};
