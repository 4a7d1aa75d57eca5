import type { AnyStreamOptions, HanoiClient } from '../../client/index.js';
import { FORMATS } from '../../notation/formats.js';
import { print } from '../output.js';

type Options = AnyStreamOptions & { readonly offset: bigint; readonly startAt?: number };

/** Prints each move in the text format when it is due. */
export function printPaced(client: HanoiClient, options: Options): Promise<void> {
  const { startAt } = options;
  if (startAt !== undefined && startAt > Date.now()) {
    console.error(`Waiting until ${new Date(startAt).toISOString()}.`);
  }

  async function* lines(): AsyncGenerator<string> {
    const stream = client.stream(options);
    let expectedOffset = options.offset;
    for await (const event of stream) {
      if (event.type === 'done') return;
      if (event.type === 'moves') yield event.moves.map(FORMATS.text.encode).join('');
      // A viewer that is late for its `startAt` skips moves, which the list alone would not show.
      if (event.type === 'state' && event.offset !== expectedOffset) {
        console.error(
          `Skipped to offset ${event.offset}, where the position is ${event.position}.`,
        );
      }
      expectedOffset = stream.offset;
    }
  }
  return print(lines());
}
