import type { Diagnosis, Failure, LibraryFailure, LineageResult } from '@backtrail/analysis';
import type { Report } from '@backtrail/errors';
import type { Frame } from '@backtrail/frame';

/** The settings that the dev server embeds in each page. */
export interface PageSettings {
  /** The URL path of the RPC endpoint. */
  readonly endpoint: string;
  /** The URL path of Vite's open-in-editor endpoint. */
  readonly editorEndpoint: string;
  /** The start of the URL paths of the dependencies that Vite has pre-bundled. */
  readonly dependencyPrefix: string;
  readonly token: string;
  /** The directory that the names of source files are relative to. */
  readonly root: string;
  readonly hasOverlay: boolean;
}

/** The methods that a page can call on the dev server. Each takes one argument. */
export interface RpcMethods {
  /** Maps a position in a served script to its source. Null for a script that Vite did not compile. */
  mapPosition(frame: { url: string; line: number; column: number }): Partial<Frame> | null;
  /** Locates the function whose compiled text is `code`. Null unless it has exactly one location. */
  findFunction(code: string): Frame | null;
  readSource(file: string): string | null;
  /** Files are relative to the root, in the argument and in the result. */
  analyzeFailure(failure: Failure): Diagnosis | null;
  analyzeLineage(failure: LibraryFailure): LineageResult | null;
  printReport(report: Report): null;
}
