// The globals of miniquad's gl.js and quad-snd's audio.js that the page uses, and the page's own.

/** What the game's WebAssembly module exports. */
interface GameExports {
  memory: WebAssembly.Memory;
  main(): void;
  focus(hasFocus: boolean): void;
  resize(width: number, height: number): void;
  frame(): void;
  touch(phase: number, id: number, x: number, y: number): void;
  mouse_move(x: number, y: number): void;
  mouse_down(x: number, y: number, button: number): void;
  mouse_up(x: number, y: number, button: number): void;
  updraft_report_state(): void;
  updraft_flush_save(): void;
}

declare const canvas: HTMLCanvasElement;
declare const importObject: { env: WebAssembly.ModuleImports };
declare var wasm_exports: GameExports;
declare var wasm_memory: WebAssembly.Memory;
declare var gl: WebGLRenderingContext;
declare var plugins: unknown[];
declare let audio_context: AudioContext | undefined;
declare const sounds: Map<number, AudioBuffer | undefined>;
declare let playback_key_next: number;
declare function recycle_playback(): { source: AudioBufferSourceNode; gain_node: GainNode; ended: (() => void) | null };
declare function audio_playback_stop(playback_key: number): void;
declare function register_plugins(plugins: unknown[]): void;
declare function init_webgl(version: number): void;
declare var mouse_relative_position: (clientX: number, clientY: number) => { x: number; y: number };
declare var dpi_scale: () => number;
declare function resize(canvas: HTMLCanvasElement, onResize?: GameExports["resize"]): void;

/** Chromium's Keyboard API. */
interface Navigator {
  keyboard?: { getLayoutMap(): Promise<ReadonlyMap<string, string>> };
}

declare var updraft: { state(): object | null };
