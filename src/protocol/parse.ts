import type { z } from 'zod';
import { option, worded } from '../puzzle/message.js';
import { quote } from '../puzzle/wording.js';
import { invalidRequest, type FieldError } from './problems.js';

const MAX_ERRORS = 10;

/** Checks a parsed query string, in which a repeated parameter is an array. */
export function parseQuery<Schema extends z.ZodObject>(
  schema: Schema,
  query: unknown,
): z.output<Schema> {
  const result = schema.safeParse(query);
  if (result.success) return result.data;

  const errors = fieldErrors(schema, result.error).map(({ field, detail }) =>
    field in schema.shape && Array.isArray((query as Record<string, unknown>)[field])
      ? { field, detail: `${field} is repeated. Send it once.` }
      : { field, detail },
  );
  throw invalidRequest(errors);
}

/** Turns zod's errors into one sentence for each invalid field. */
export function fieldErrors(schema: z.ZodObject, error: z.ZodError): FieldError[] {
  const errors = error.issues.flatMap((issue): FieldError | FieldError[] => {
    if (issue.code !== 'unrecognized_keys') {
      const field = String(issue.path[0]);
      return { field, detail: worded`${option(field)} ${issue.message}` };
    }
    const known = Object.keys(schema.shape).join(', ');
    return issue.keys.map((field) => ({
      field,
      detail: `${quote(field)} is unknown here. The parameters are ${known}.`,
    }));
  });
  return errors.slice(0, MAX_ERRORS);
}
