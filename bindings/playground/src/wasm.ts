export type Vec2 = [number, number];
export type Vec3 = [number, number, number];
export type Vec4 = [number, number, number, number];

/** Reads what glue/reply.hpp wrote, in the same order. */
export class Reply {
  private next = 0;

  constructor(private readonly floats: Float32Array) {}

  number(): number {
    const value = this.floats[this.next++];
    if (value === undefined) throw new RangeError("read past the end of a reply");
    return value;
  }

  vec2(): Vec2 {
    return [this.number(), this.number()];
  }

  vec3(): Vec3 {
    return [this.number(), this.number(), this.number()];
  }

  vec4(): Vec4 {
    return [this.number(), this.number(), this.number(), this.number()];
  }

  /** Column by column. */
  mat4(): Float32Array {
    return this.take(16);
  }

  list<Item>(readItem: () => Item): Item[] {
    return Array.from({ length: this.number() }, readItem);
  }

  numbers(): number[] {
    return this.list(() => this.number());
  }

  points(): Vec2[] {
    return this.list(() => this.vec2());
  }

  /** A list of vectors with `size` components each, as one array. */
  packed(size: number): Float32Array {
    return this.take(size * this.number());
  }

  private take(count: number): Float32Array {
    this.next += count;
    return this.floats.slice(this.next - count, this.next);
  }
}

export type Binary = Uint8Array<ArrayBuffer>;

export interface Module<Exports> {
  readonly call: Exports;
  /** Use it up before the next call into the module. */
  reply(address: number): Reply;
}

/** Starts a module of glue/. A call that aborts throws an error with playmath's own message. */
export async function instantiate<Exports>(binary: Binary): Promise<Module<Exports>> {
  let printed = "";
  const writeToLog = (_file: number, chunks: number, chunkCount: number, written: number): number => {
    const view = new DataView(memory.buffer);
    let total = 0;
    for (let i = 0; i < chunkCount; ++i) {
      const length = view.getUint32(chunks + 8 * i + 4, true);
      const start = view.getUint32(chunks + 8 * i, true);
      printed += new TextDecoder().decode(new Uint8Array(memory.buffer, start, length));
      total += length;
    }
    view.setUint32(written, total, true);
    return 0;
  };
  const abort = (): never => {
    throw new Error(printed.trim() || "the WebAssembly module aborted");
  };
  const { instance } = await WebAssembly.instantiate(binary, {
    env: { emscripten_notify_memory_growth: (): void => {} },
    wasi_snapshot_preview1: { fd_write: writeToLog, fd_close: abort, fd_seek: abort, proc_exit: abort },
  });
  const call = instance.exports as Exports & { memory: WebAssembly.Memory; _initialize(): void };
  const memory = call.memory;
  call._initialize();
  return {
    call,
    reply: (address: number): Reply =>
      new Reply(new Float32Array(memory.buffer, address + 4, new DataView(memory.buffer).getFloat32(address, true))),
  };
}
