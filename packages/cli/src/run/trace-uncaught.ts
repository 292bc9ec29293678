// Node gives the stack of `--trace-uncaught` only to its own crash output, which the report replaces.
import { Session, url, type Runtime } from 'node:inspector';

/** Bounds the memory of a program that handles `uncaughtException` and continues. */
const MAX_STACKS = 16;

/**
 * Records the stack of each `throw` that the engine predicts to be uncaught.
 *
 * @returns A function that formats Node's "Thrown at" section for a thrown value, or gives '' if none was recorded.
 */
export function traceUncaught(): (thrown: unknown) => string {
  const stacks = new Map<unknown, string>();
  // This session would resume the pauses of an attached debugger.
  if (url()) return () => '';
  const session = new Session();
  session.connect();

  /** A session on its own thread answers synchronously. */
  function toValue({ objectId, value }: Runtime.RemoteObject): unknown {
    if (!objectId) return value;
    const functionDeclaration = 'function () { globalThis[Symbol.for("backtrail.thrown")] = this; }';
    session.post('Runtime.callFunctionOn', { objectId, functionDeclaration });
    const key = Symbol.for('backtrail.thrown');
    const thrown: unknown = Reflect.get(globalThis, key);
    Reflect.deleteProperty(globalThis, key);
    return thrown;
  }

  session.on('Debugger.paused', ({ params: { reason, data } }) => {
    if (reason === 'exception' || reason === 'promiseRejection') {
      // The listener runs on top of the paused stack.
      const frames = new Error().stack!.split('\n');
      const start = frames.findLastIndex((frame) => frame.includes('node:inspector')) + 1;
      if (stacks.size >= MAX_STACKS) stacks.delete(stacks.keys().next().value);
      stacks.set(toValue(data as Runtime.RemoteObject), frames.slice(start).join('\n'));
    }
    session.post('Debugger.resume');
  });
  session.post('Debugger.enable');
  session.post('Debugger.setPauseOnExceptions', { state: 'uncaught' });
  return (thrown) => (stacks.get(thrown) ? `Thrown at:\n${stacks.get(thrown)}\n` : '');
}
