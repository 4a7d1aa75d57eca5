// Renders messages for the page, where an option is named by the label of its control.
import { renderMessage, type Message } from '../../puzzle/message.js';

export const LABELS = {
  disks: 'Disks',
  pegs: 'Pegs',
  pegNames: 'Names of the pegs',
  diskNames: 'Names of the disks',
  firstPeg: 'Number of peg A',
  pattern: 'How a move is written',
  extract: 'Of several lists, the last counts',
};

export function inPageWords(message: Message): string {
  return renderMessage(message, ({ name, value = true }) => {
    const label = name in LABELS ? LABELS[name as keyof typeof LABELS] : name;
    // A label of several words is quoted, to set it apart from the sentence.
    const shown = name in LABELS && label.includes(' ') ? `“${label}”` : label;
    if (value === true) return shown;
    return `${shown} set to ${name === 'pattern' ? `“${value}”` : value}`;
  });
}
