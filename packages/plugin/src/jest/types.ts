// The parts of Jest's transformer interface that the adapter uses.

export interface ProjectConfig {
  readonly rootDir: string;
  /** The paths of `jest-runner` and `jest-circus`, or of their replacements. */
  readonly runner: string;
  readonly testRunner: string;
}

export interface TransformOptions {
  readonly config: ProjectConfig;
  readonly configString: string;
  readonly transformerConfig?: unknown;
  /** Whether the file needs Istanbul's counters. */
  readonly instrument: boolean;
  readonly collectCoverage?: boolean;
  readonly coverageProvider?: string;
  readonly supportsStaticESM?: boolean;
  readonly supportsDynamicImport?: boolean;
}

export interface TransformedSource {
  readonly code: string;
  /** An object or JSON text. */
  readonly map?: object | string | null | undefined;
}

export interface JestTransformer {
  readonly canInstrument?: boolean;
  getCacheKey?(source: string, file: string, options: TransformOptions): string;
  process(source: string, file: string, options: TransformOptions): TransformedSource;
}
