/** Runs a compiled kernel. A worker needs this file alone, not the compiler. */

export interface Place {
  address: number;
  size: number;
}

export interface Program {
  outputs: Place[];
  table: number;
  stepCount: number;
}

/** Where things lie in a kernel's memory. */
export interface Layout {
  /** By slot. */
  inputs: (Place | undefined)[];
  /** Ways to compute the same outputs: a fast one first, if there is one, and last one that cannot overflow. */
  programs: Program[];
  /** The first program again, for its first output alone. */
  valueProgram?: Program | undefined;
}

/** A kernel in a form that can be posted to a worker. */
export interface KernelImage {
  module: WebAssembly.Module;
  bytes: ArrayBuffer;
  layout: Layout;
}

export class Kernel {
  /** Views of the kernel's own memory, which the next run overwrites. */
  readonly outputs: readonly Float64Array[];
  /** By slot. An input that the outputs do not depend on is absent. */
  readonly inputs: readonly (Float64Array | undefined)[];
  private readonly results: Float64Array[][];
  private readonly valueResult: Float64Array;
  private readonly walk: (table: number, stepCount: number) => void;
  private readonly module: WebAssembly.Module;
  private readonly memory: WebAssembly.Memory;
  private readonly layout: Layout;

  constructor(module: WebAssembly.Module, memory: WebAssembly.Memory, layout: Layout) {
    const view = ({ address, size }: Place): Float64Array => new Float64Array(memory.buffer, address, size);
    this.module = module;
    this.memory = memory;
    this.layout = layout;
    this.results = layout.programs.map(({ outputs }) => outputs.map(view));
    this.outputs = this.results[0];
    this.valueResult = view((layout.valueProgram ?? layout.programs[0]).outputs[0]);
    this.inputs = layout.inputs.map((input) => input && view(input));
    this.walk = new WebAssembly.Instance(module, { host: { memory } }).exports.run as typeof this.walk;
  }

  static fromImage({ module, bytes, layout }: KernelImage): Kernel {
    const memory = new WebAssembly.Memory({ initial: bytes.byteLength / 65536 });
    new Uint8Array(memory.buffer).set(new Uint8Array(bytes));
    return new Kernel(module, memory, layout);
  }

  /** Its `bytes` are a copy, so they may be transferred. */
  image(): KernelImage {
    return { module: this.module, bytes: this.memory.buffer.slice(0), layout: this.layout };
  }

  run(position: Float64Array, direction?: Float64Array): void {
    this.inputs[0]?.set(position);
    if (direction) this.inputs[1]?.set(direction);
    this.runProgram(this.layout.programs[0]);
  }

  /** For a kernel whose outputs are a scalar and its gradient: returns the first and copies out the second. */
  valueAndGradient(position: Float64Array, gradient: Float64Array): number {
    this.inputs[0]?.set(position);
    const results = this.runUntilFinite(0);
    gradient.set(results[1]);
    return results[0][0];
  }

  /** The same scalar alone. */
  value(position: Float64Array): number {
    const { programs, valueProgram = programs[0] } = this.layout;
    this.inputs[0]?.set(position);
    this.runProgram(valueProgram);
    const value = this.valueResult[0];
    return Number.isFinite(value) || programs.length === 1 ? value : this.runUntilFinite(1)[0][0];
  }

  private runUntilFinite(first: number): Float64Array[] {
    const { programs } = this.layout;
    for (let k = first; ; k++) {
      this.runProgram(programs[k]);
      if (Number.isFinite(this.results[k][0][0]) || k === programs.length - 1) return this.results[k];
    }
  }

  private runProgram({ table, stepCount }: Program): void {
    // Called directly, V8 would build the first kernel into the sampler's code, and discard that code at the second.
    this.walk.call(undefined, table, stepCount);
  }
}
