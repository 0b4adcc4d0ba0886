// The globals of miniquad's gl.js that the page uses, and the page's own.

/** What the game's WebAssembly module exports. */
interface GameExports {
  memory: WebAssembly.Memory;
  main(): void;
  resize(width: number, height: number): void;
  updraft_report_state(): void;
}

declare const canvas: HTMLCanvasElement;
declare const importObject: { env: WebAssembly.ModuleImports };
declare var wasm_exports: GameExports;
declare var wasm_memory: WebAssembly.Memory;
declare var dpi_scale: () => number;
declare function resize(canvas: HTMLCanvasElement, onResize?: GameExports["resize"]): void;

declare var updraft: { state(): object | null };
