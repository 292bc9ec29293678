import defer * as maps from '@backtrail/compiler/maps';
import { findSourceMapUrl } from '@backtrail/frame/map-comment';
import type { Step } from '@backtrail/loader/steps';
import type { TransformedSource } from './types.ts';

const INLINE_MAP_PREFIX = /^data:application\/json;(?:charset=[\w-]+;)?base64,/;

/** The code of one file after the steps so far, with the map from it to the file. */
export class MappedCode {
  code: string;
  /** Undefined until a step has a map. */
  map: object | undefined;
  readonly #file: string;
  readonly #source: string;

  constructor(source: string, file: string) {
    this.code = this.#source = source;
    this.#file = file;
  }

  /** Adds the output of a step whose input was `code`. Its map may be inline. */
  addOutput(output: TransformedSource | undefined): void {
    if (!output) return;
    let { code, map } = output;
    const url = findSourceMapUrl(code);
    if (url && INLINE_MAP_PREFIX.test(url)) {
      map ||= Buffer.from(url.replace(INLINE_MAP_PREFIX, ''), 'base64').toString();
      code = code.slice(0, code.lastIndexOf('sourceMappingURL=')).replace(/\/[/*][#@]\s*$/, '');
    }
    this.code = code;
    if (!map) return;
    const parsed = typeof map === 'string' ? (JSON.parse(map) as object) : map;
    this.map = this.map ? maps.composeMaps([this.map, parsed]) : parsed;
  }

  addStep(step: Step | undefined): void {
    if (!step) return;
    const map = { version: 3, names: [], ...step.generateMap() };
    const sources = { sources: [this.#file], sourcesContent: [this.#source] };
    this.addOutput({ code: step.code, map: maps.composeMaps([{ ...map, ...sources }]) });
  }

  /** The map is inline too, for debuggers. */
  toResult(): TransformedSource {
    if (!this.map) return { code: this.code };
    const map = JSON.stringify(this.map);
    const url = `data:application/json;charset=utf-8;base64,${Buffer.from(map).toString('base64')}`;
    return { code: `${this.code}\n//# sourceMappingURL=${url}`, map };
  }
}
