import { z } from 'zod';

type JsonSchema = z.core.JSONSchema.JSONSchema;

export interface Parameter {
  readonly name: string;
  readonly description: string | undefined;
  readonly required: boolean;
  readonly schema: JsonSchema;
}

/**
 * The named schemas of one spec. Each schema with a `title` is written once, under `components`, and
 * referred to everywhere else. Generators name their types by these.
 */
export class Schemas {
  readonly components: Record<string, JsonSchema> = {};

  /** Adds a schema under this name, and returns a reference to it. */
  add(title: string, schema: object): JsonSchema {
    return this.#withReferences({
      ...(schema instanceof z.ZodType ? toJsonSchema(schema) : schema),
      title,
    });
  }

  parametersOf(query: z.ZodObject): Parameter[] {
    return Object.entries<z.ZodType>(query.shape).map(([name, field]) => {
      // zod drops the default of a field that transforms its input, so the field itself is asked.
      const { description, ...schema } = this.#withReferences(
        toJsonSchema(field instanceof z.ZodDefault ? (field.unwrap() as z.ZodType) : field),
      );
      const { success, data } = field.safeParse(undefined);
      if (data !== undefined) schema.default = typeof data === 'bigint' ? String(data) : data;
      return { name, description: field.description ?? description, required: !success, schema };
    });
  }

  #withReferences(root: JsonSchema): JsonSchema {
    // A reviver sees the innermost schemas first.
    return JSON.parse(JSON.stringify(root), (_key, value: JsonSchema | null) => {
      if (typeof value?.title !== 'string') return value;
      const { title, description, ...schema } = value;
      this.components[title] ??= { title, ...schema };
      return { $ref: `#/components/schemas/${title}`, ...(description && { description }) };
    }) as JsonSchema;
  }
}

/** Described as input, which leaves objects open: later releases may add fields. */
function toJsonSchema(root: z.ZodType): JsonSchema {
  const { $schema: _dialect, ...schema } = z.toJSONSchema(root, {
    io: 'input',
    override({ jsonSchema }) {
      if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
    },
  });
  return schema;
}
