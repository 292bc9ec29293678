import { logSuppressedError } from '@backtrail/frame/internal';
import type { SiteRow } from '@backtrail/frame/site-table';
import { mentionsTensors, mentionsTracked } from '../mentions.ts';
import { getStampedFile, insertStamps, type StampOptions } from '../stamp/stamp.ts';
import { SYMBOL_EXPRESSION } from '../syntax/intrinsics.ts';
import { isDirective } from '../syntax/path.ts';
import { findBinding } from '../syntax/scope.ts';
import type { Output, SourceFile } from '../syntax/source-file.ts';
import type { Wrapper } from '../syntax/writer.ts';
import { formatTaskDeclaration } from './awaits.ts';
import { Insertions } from './insertions.ts';
import { Pass } from './pass.ts';
import { visitProgram } from './visit.ts';

export interface OriginOptions {
  /** True adds every kind of trail. `'trails'` adds only `await` and `throw`, for a production build. Default: false. */
  readonly origins?: boolean | 'trails';
  /** Whether `origins: true` also records each library call, for presets. Default: if the file imports a tensor library. */
  readonly records?: boolean | undefined;
  /** As for stamps: the directory that the file is named relative to. */
  readonly root?: string | null;
  /** As for stamps. */
  readonly isGenerated?: boolean | undefined;
  /** Gives code to put first in a file that gets origins, such as an import of their run-time. */
  readonly prelude?: (isModule: boolean) => string;
}

const RUNTIME = `(typeof globalThis=="object"?globalThis:0)?.[${SYMBOL_EXPRESSION}.for("backtrail.origins.v2")]`;

/** Adds trails, records and stamps to a file that no other pass has edited. Undefined if it has nothing to instrument. */
export function instrumentFile(
  source: SourceFile,
  options: OriginOptions & StampOptions,
): Output | undefined {
  const plan = options.origins ? planOrigins(source, options) : undefined;
  if (mentionsTracked(source.code, options.track) && insertStamps(source, options, plan?.wrappers)) {
    if (plan) source.addFooter(plan.footer);
    return source.finish();
  }
  if (!plan) return undefined;
  const insertions = new Insertions();
  // At one offset, wrappers close from the inside out, and then open from the outside in.
  for (const { end, after } of plan.wrappers.toReversed()) insertions.add(end, after);
  for (const { start, before } of plan.wrappers) insertions.add(start, before);
  return insertions.apply(source.code, source.filename, plan.footer, source.root.node.body.at(-1)!.end);
}

/** Returns the wrappers, outermost first, and the code to append to the file. */
function planOrigins(
  source: SourceFile,
  { origins, records, root, isGenerated, prelude }: OriginOptions,
): { wrappers: Wrapper[]; footer: string } | undefined {
  if (findBinding('globalThis', source.root)) return undefined;
  const file = getStampedFile(source, { root, isGenerated });
  const pass = new Pass(source, file.path);
  const { body, sourceType } = source.root.node;
  const first = body.find(
    (node) => !isDirective(node) && !pass.isFixed({ start: node.start, end: node.start }),
  );
  if (!first) return undefined;
  const hasCalls = origins === true;
  let hasAwait: boolean;
  try {
    hasAwait = visitProgram(
      pass,
      { hasCalls, hasRecords: hasCalls && (records || mentionsTensors(source.code)) },
      first.start,
    );
  } catch (error) {
    // Generated code can nest more deeply than the call stack allows. It runs uninstrumented.
    if (!(error instanceof RangeError)) throw error;
    logSuppressedError(error);
    return undefined;
  }
  if (pass.wrappers.length === 0) return undefined;

  const start = `${pass.fileName}_start`;
  const header =
    (prelude?.(sourceType === 'module') ?? '') + pass.formatFileDeclaration(`/*#__PURE__*/${start}()`);
  const task = hasAwait ? formatTaskDeclaration(pass) : '';
  // The unbounded range keeps the header outside every other edit of the first statement.
  pass.wrap({ start: pass.getOuterStart(first), end: Infinity }, header + task, '');
  // The table is at the end, to keep the first line short. The function's result identifies the file's realm.
  const table = JSON.stringify(JSON.stringify(pass.rows.map(trimRow)));
  const args = [
    JSON.stringify(file.path),
    pass.rows.length,
    table,
    'async()=>{}',
    ...(file.generated ? [true] : []),
  ];
  return {
    wrappers: pass.wrappers.toReversed().sort((a, b) => b.end - b.start - (a.end - a.start)),
    footer: `;function ${start}(){return ${RUNTIME}?.file(${args.join()})}`,
  };
}

function trimRow(row: SiteRow): SiteRow {
  while (row.length > 2 && !row.at(-1)) row.pop();
  return row;
}
