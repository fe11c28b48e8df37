import { createInterface } from 'node:readline';
import * as v from 'valibot';

export function print(value: unknown): void {
  process.stdout.write(`${JSON.stringify(value)}\n`);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Throws an error that names the first field at fault. */
export function parseOrExplain<Schema extends v.GenericSchema>(schema: Schema, value: unknown): v.InferOutput<Schema> {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  throw new Error(`${v.getDotPath(issue) ?? 'the line'}: ${issue.message}`);
}

/** The lines of standard input that are not blank, trimmed, which also drops a byte order mark. */
export async function* inputLines(): AsyncGenerator<string> {
  for await (const line of createInterface({ input: process.stdin, crlfDelay: Infinity })) {
    if (line.trim()) yield line.trim();
  }
}

export function parseLine(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch (error) {
    throw new Error(`the line is not JSON: ${messageOf(error)}`);
  }
}

/** Answers each JSON line with one. A line that fails gives an error, and the run goes on. */
export async function answerLines(answer: (value: unknown) => unknown): Promise<void> {
  for await (const line of inputLines()) {
    try {
      print(answer(parseLine(line)));
    } catch (error) {
      print({ error: messageOf(error) });
    }
  }
}
