import * as constants from "../../bindings/js/src/generated/constants.js";

/** The name of the constant that starts with `prefix` and has a value, such as "SOLID_XZ". */
export function constantName(prefix: string, value: number): string {
  const found = Object.entries(constants).find(([name, each]) => each === value && name.startsWith(prefix));
  return found?.[0] ?? `${prefix}${value}`;
}

/** The rest of that name, in lower case and with spaces. */
export function inWords(prefix: string, value: number): string {
  return constantName(prefix, value).slice(prefix.length).toLowerCase().replaceAll("_", " ");
}
