/// <reference lib="es2024.string" />

/** Half of a surrogate pair has no UTF-8, and each driver would store something else for it. */
export function wellFormed<Value>(value: Value): Value {
  return typeof value === 'string' ? (value.toWellFormed() as Value) : value;
}
