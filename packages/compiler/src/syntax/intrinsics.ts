/**
 * An expression for `Symbol`. The program may have replaced that global, so it goes through `Array[Symbol.species]`,
 * unless the program has replaced `Object.prototype.constructor` instead.
 */
export const SYMBOL_EXPRESSION =
  '(({}).constructor?.getOwnPropertySymbols?.([].constructor)[0].constructor??Symbol)';
