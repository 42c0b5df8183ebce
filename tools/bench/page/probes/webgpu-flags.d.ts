// TypeScript's DOM library has WebGPU's interfaces, but not its flags.
declare const GPUBufferUsage: Readonly<Record<'MAP_READ' | 'COPY_SRC' | 'COPY_DST' | 'INDIRECT', number>>;
declare const GPUMapMode: Readonly<Record<'READ', number>>;
