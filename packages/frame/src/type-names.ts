/** Returns at most `maxLength` characters of the name of `callable`, or an empty string. */
export function getFunctionName(callable: Function | undefined, maxLength: number): string {
  const name: unknown = callable?.name;
  return typeof name === 'string' ? name.slice(0, maxLength) : '';
}

/** Like {@link getFunctionName}, for the class of `value`. */
export function getClassName(value: object, maxLength: number): string {
  const prototype = Object.getPrototypeOf(value) as object | null;
  const name = getFunctionName(prototype?.constructor, maxLength);
  // TypeScript names an anonymous class `class_1`. The name of its superclass is more informative.
  if (!/^class_\d+$/.test(name)) return name;
  return getFunctionName((Object.getPrototypeOf(prototype) as object).constructor, maxLength);
}
