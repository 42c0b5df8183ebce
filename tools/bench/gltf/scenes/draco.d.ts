declare module 'draco3dgltf' {
  export function createDecoderModule(): Promise<unknown>;
}
