import { findProperty } from '../core/data-property.ts';
import type { ErrorText } from '../core/error-data.ts';

const MAX_ERRORS = 4;
const MAX_FIELDS = 64;

/** The text of a thrown value and of the errors that it wraps, outermost first. It calls no getter. */
export function listErrorTexts(thrown: unknown): ErrorText[] {
  if (!isObject(thrown)) return [{ name: '', message: String(thrown), fields: {} }];
  const texts: ErrorText[] = [];
  for (let error: object | undefined = thrown; error && texts.length < MAX_ERRORS;) {
    const owner: object = error;
    const message = readString(owner, 'message');
    // A proxy has no readable message, and listing its keys would run a trap.
    const keys: string[] = message ? Object.keys(owner).slice(0, MAX_FIELDS) : [];
    const fields = Object.fromEntries(keys.map((key) => [key, readString(owner, key)]));
    texts.push({ name: readString(owner, 'name'), message, fields });
    // A library may keep the cause in a field of its own, such as `original` or `previousErrors`.
    error = ['cause', ...keys]
      .map((key) => findProperty(owner, key)?.value as unknown)
      .map((value) =>
        isObject(value) && findProperty(value, 'length')?.value === 1
          ? findProperty(value, '0')?.value
          : value,
      )
      .find((value): value is object => value !== owner && isObject(value) && !!findProperty(value, 'stack'));
  }
  return texts;
}

function readString(owner: object, key: string): string {
  const value: unknown = findProperty(owner, key)?.value;
  return typeof value === 'string' ? value : '';
}

function isObject(value: unknown): value is object {
  return typeof value === 'object' && value !== null;
}
