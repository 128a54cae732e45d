import { createCanvas, loadImage } from '@napi-rs/canvas';

/** The pixels of a picture's file. */
export async function decoded(file) {
  const image = await loadImage(file);
  const context = createCanvas(image.width, image.height).getContext('2d');
  context.drawImage(image, 0, 0);
  return context.getImageData(0, 0, image.width, image.height);
}
