import { z } from 'zod';
import { problemSchema } from '../../src/protocol/problems.js';
import { explanation, move, puzzle, stacks } from '../../src/protocol/replies.js';

type JsonSchema = z.core.JSONSchema.JSONSchema;

/** Written once under `components`, and referred to everywhere else. */
const SHARED = {
  Puzzle: puzzle,
  Move: move,
  Stacks: stacks,
  Explanation: explanation,
  Problem: problemSchema,
};

export function componentSchemas(names: (keyof typeof SHARED)[]): Record<string, JsonSchema> {
  return Object.fromEntries(names.map((name) => [name, toJsonSchema(SHARED[name])]));
}

/** Described as input, which leaves objects open: later releases may add fields. */
export function toJsonSchema(root: z.ZodType): JsonSchema {
  const { $schema: _dialect, ...schema } = z.toJSONSchema(root, {
    io: 'input',
    override({ zodSchema, jsonSchema }) {
      if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
      const name = Object.entries(SHARED).find(([, shared]) => Object.is(shared, zodSchema))?.[0];
      if (!name || Object.is(root, zodSchema)) return;
      for (const key of Object.keys(jsonSchema)) delete jsonSchema[key];
      jsonSchema.$ref = `#/components/schemas/${name}`;
    },
  });
  return schema;
}

export interface Parameter {
  readonly name: string;
  readonly description: string | undefined;
  readonly required: boolean;
  readonly schema: JsonSchema;
}

export function parametersOf(query: z.ZodObject): Parameter[] {
  return Object.entries<z.ZodType>(query.shape).map(([name, field]) => {
    // zod drops the default of a field that transforms its input, so the field itself is asked.
    const { description, ...schema } = toJsonSchema(
      field instanceof z.ZodDefault ? (field.unwrap() as z.ZodType) : field,
    );
    const { success, data } = field.safeParse(undefined);
    if (data !== undefined) schema.default = typeof data === 'bigint' ? String(data) : data;
    return { name, description: field.description ?? description, required: !success, schema };
  });
}
