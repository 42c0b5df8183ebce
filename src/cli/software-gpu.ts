/**
 * Chromium flags that run WebGPU and WebGL 2 on the SwiftShader software rasteriser, headless or not.
 * `--enable-unsafe-webgpu` alone yields an adapter, but its device is lost when the canvas first presents.
 */
export const SOFTWARE_GPU_FLAGS: readonly string[] = [
  '--enable-unsafe-webgpu',
  '--enable-features=Vulkan',
  '--use-vulkan=swiftshader',
  '--use-webgpu-adapter=swiftshader',
  '--use-angle=swiftshader',
  '--enable-unsafe-swiftshader',
  // A fresh profile would otherwise call home and show its welcome pages.
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--no-first-run',
];
