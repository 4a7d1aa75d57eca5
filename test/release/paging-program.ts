// A user's program that pages by itself, and saves its place. Compiled, never run.
import { solve } from 'hanoi-service';
import { HanoiClient, HttpError, type PageReply } from 'hanoi-service/client';

const client = new HanoiClient('http://localhost:3000', { headers: { authorization: 'Bearer t' } });

export async function untilBreak(): Promise<void> {
  for (let offset = 0n; ;) {
    const page = await client.page({ disks: 12, offset });
    if (page.nextOffset === null) break;
    offset = page.nextOffset;
  }
}

export async function untilNull(saved: string): Promise<void> {
  let offset: bigint | string | null = saved;
  while (offset !== null) {
    const page: PageReply = await client.page({ disks: 12, offset });
    offset = page.nextOffset;
  }
}

export function resume(offset: string): unknown[] {
  client.stream({ disks: 64, offset }).seek(offset);
  return [client.moves({ disks: 64, offset, retries: 3 }), solve({ disks: 64 }).moves(offset)];
}

export function needsLogin(error: unknown): boolean {
  return error instanceof HttpError && error.status === 401;
}
