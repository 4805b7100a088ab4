import type { PartName } from '../contents.js';

export async function unpack(name: PartName, type = ''): Promise<Blob> {
  const element = document.getElementById(`packed-${name}`)!;
  const packed = await fetch(`data:application/gzip;base64,${element.textContent}`);
  element.remove();
  const unpacked = new Response(packed.body!.pipeThrough(new DecompressionStream('gzip')));
  return new Blob([await unpacked.blob()], { type });
}
