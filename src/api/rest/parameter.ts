import { z } from 'zod';

const WHOLE = /^(0|-?[1-9]\d*)$/;
const DECIMAL = /^-?(0|[1-9]\d*)(\.\d+)?$/;

export type Reading = { value: unknown; wrong?: undefined } | { wrong: string };

/** Reads the text of a path or query parameter as its schema's type. Each value has one spelling. */
export function readParameter(schema: z.core.$ZodType, texts: readonly string[]): Reading {
  if (schema instanceof z.ZodOptional || schema instanceof z.ZodDefault || schema instanceof z.ZodNullable) {
    return readParameter(schema.unwrap(), texts);
  }
  if (schema instanceof z.ZodArray) {
    const readings = texts.map((text) => readParameter(schema.element, [text]));
    const values = readings.flatMap((reading) => (reading.wrong === undefined ? [reading.value] : []));
    return readings.find(({ wrong }) => wrong !== undefined) ?? { value: values };
  }
  const [text = '', repeated] = texts;
  if (repeated !== undefined) return { wrong: 'is given more than once' };
  if (schema instanceof z.ZodBoolean) {
    return text === 'true' || text === 'false'
      ? { value: text === 'true' }
      : { wrong: 'must be true or false' };
  }
  if (!(schema instanceof z.ZodNumber)) return { value: text };
  if (schema.format?.includes('int'))
    return WHOLE.test(text) ? { value: Number(text) } : { wrong: 'must be a whole number, in digits' };
  return DECIMAL.test(text) ? { value: Number(text) } : { wrong: 'must be a number, in digits' };
}

/** An object of strings is written in a query as `name[key]=value`. */
export function isObject(schema: z.core.$ZodType | undefined): boolean {
  return schema instanceof z.ZodOptional ? isObject(schema.unwrap()) : schema instanceof z.ZodObject;
}
