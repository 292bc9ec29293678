import { StackTrace, type Frame } from '@backtrail/frame';
import { DebugInfoError } from './error.ts';
import { IdMap, type Id } from './id-map.ts';
import { MAX_ENTRIES } from './limits.ts';
import { MessageReader } from './message-reader.ts';
import * as schema from './schema.ts';

const ENTRY_FIELDS = [1, 2];
const MAP_TAGS = [schema.FRAMES_BY_ID, schema.TRACES_BY_ID, schema.NAME_TO_TRACE_ID, schema.TRACES];

/** The key or the value of a map's entries. */
type Field<Value> = { readonly tag: number; readonly read: () => Value };

/** Decodes the tables of one `GraphDebugInfo`, each after the tables that it references. Returns the traces by name. */
export function decodeTraces(bytes: Uint8Array): Map<string, StackTrace> {
  const reader = new MessageReader(bytes);
  const files: string[] = [];
  /** A reusable buffer for the current trace. A slice of it has no spare capacity, unlike an array that has grown. */
  const frameBuffer: Frame[] = [];
  let frameCount = 0;
  let entryCount = 0;

  // Fields come in any order, so the first pass only records the offset of each map entry.
  const offsetsByTag = new Map(MAP_TAGS.map((tag) => [tag, [] as number[]]));
  for (let tag; (tag = reader.readTag()) !== undefined;) {
    countEntry();
    if (offsetsByTag.get(tag)?.push(reader.pos)) reader.skip(reader.size());
    else if (tag === schema.FILES) files.push(reader.readText());
    else reader.skipUnknown(tag, [1, 2, 4, 5, 6]);
  }
  const hasEntries = [...offsetsByTag.values()].some((offsets) => offsets.length > 0);
  // A graph, Keras metadata and even some text parse as unknown fields, or as files with binary names.
  if (reader.len > 0 && !hasEntries && /^$|\p{Cc}/u.test(files.join(''))) {
    throw new TypeError('no field of GraphDebugInfo is present');
  }

  const frames = new IdMap<Frame>(offsetsByTag.get(schema.FRAMES_BY_ID)!.length);
  const traces = new IdMap<StackTrace>(offsetsByTag.get(schema.TRACES_BY_ID)!.length);
  const names = new Map<string, StackTrace>();
  const idKey: Field<Id> = { tag: schema.ID_KEY, read: () => reader.readId() };
  const idValue: Field<Id> = { tag: schema.ID_VALUE, read: idKey.read };
  const nameKey: Field<string> = { tag: schema.NAME_KEY, read: () => reader.readText() };
  const frameValue: Field<Frame> = { tag: schema.MESSAGE_VALUE, read: () => readFrame(reader) };
  const traceValue: Field<Frame[]> = { tag: schema.MESSAGE_VALUE, read: readTrace };
  readMap(schema.FRAMES_BY_ID, idKey, frameValue, (id = 0, frame) =>
    frames.set(id, frame ?? readFrame(new MessageReader(Uint8Array.of(0)))),
  );
  readMap(schema.TRACES_BY_ID, idKey, traceValue, (id = 0, list = []) =>
    traces.set(id, new StackTrace(list)),
  );
  readMap(schema.NAME_TO_TRACE_ID, nameKey, idValue, (name = '', id = 0) => {
    const trace = traces.get(id);
    if (trace) names.set(name, trace);
    else names.delete(name);
  });
  readMap(schema.TRACES, nameKey, traceValue, (name = '', list = []) =>
    names.set(name, new StackTrace(list)),
  );
  return names;

  function countEntry(): void {
    if (++entryCount <= MAX_ENTRIES) return;
    const limit = MAX_ENTRIES.toLocaleString('en-US');
    throw new DebugInfoError(`The debug info is over the limit of ${limit} files, frames, traces and names.`);
  }

  /** Passes each entry of the map with the tag `mapTag` to `onEntry`. An absent key or value is undefined. */
  function readMap<Key, Value>(
    mapTag: number,
    keyField: Field<Key>,
    valueField: Field<Value>,
    onEntry: (key?: Key, value?: Value) => void,
  ): void {
    for (const offset of offsetsByTag.get(mapTag)!) {
      reader.pos = offset;
      const end = reader.enterMessage();
      let key, value;
      for (let tag; (tag = reader.readTag()) !== undefined;) {
        if (tag === keyField.tag) key = keyField.read();
        else if (tag === valueField.tag) value = valueField.read();
        else reader.skipUnknown(tag, ENTRY_FIELDS);
      }
      reader.leaveMessage(end);
      onEntry(key, value);
    }
  }

  function readTrace(): Frame[] {
    const end = reader.enterMessage();
    let inlineFrames: Frame[] | undefined;
    frameCount = 0;
    for (let tag; (tag = reader.readTag()) !== undefined;) {
      if (tag === schema.PACKED_FRAME_IDS) {
        const traceEnd = reader.enterMessage();
        while (reader.pos < reader.len) appendFrame(reader.readId());
        reader.leaveMessage(traceEnd);
      } else if (tag === schema.FRAME_ID) appendFrame(reader.readId());
      else if (tag === schema.INLINE_FRAME) {
        countEntry();
        (inlineFrames ??= []).push(readFrame(reader));
      } else reader.skipUnknown(tag, ENTRY_FIELDS);
    }
    reader.leaveMessage(end);
    return inlineFrames ?? frameBuffer.slice(0, frameCount);
  }

  function appendFrame(id: Id): void {
    const frame = frames.get(id);
    if (frame) frameBuffer[frameCount++] = frame;
  }

  function readFrame(reader: MessageReader): Frame {
    const end = reader.enterMessage();
    let [fileIndex, line, column, name, flags] = [0, 0, 0, '', 0];
    for (let tag; (tag = reader.readTag()) !== undefined;) {
      if (tag === schema.FILE_INDEX) fileIndex = reader.int32();
      else if (tag === schema.LINE) line = reader.int32();
      else if (tag === schema.COLUMN) column = reader.int32();
      else if (tag === schema.FUNCTION) name = reader.readText();
      else if (tag === schema.FLAGS) flags = reader.uint32();
      else reader.skipUnknown(tag, [1, 2, 3, 4]);
    }
    reader.leaveMessage(end);
    const frame: { -readonly [Key in keyof Frame]: Frame[Key] } = {
      file: flags & schema.NO_FILE ? null : (files[fileIndex] ?? '<UNKNOWN_FILE_NAME>'),
      line: flags & schema.NO_LINE ? null : line,
      column: column || null,
      name: flags & schema.NO_NAME ? null : name,
    };
    if (flags & (schema.USER_CODE | schema.LIBRARY_CODE)) frame.user = (flags & schema.USER_CODE) !== 0;
    return Object.freeze(frame);
  }
}
