// What Fastify allows: one ready buffer, of the size that the path names, with no hook or plugin.
import Fastify from 'fastify';

const buffers: Record<string, Buffer> = {};
const app = Fastify();

app.get<{ Params: { size: string } }>('/:size', ({ params: { size } }, reply) => {
  reply.send((buffers[size] ??= Buffer.alloc(Number(size) || 0, 'x')));
});

await app.listen({ host: '127.0.0.1', port: Number(process.env.PORT) });
