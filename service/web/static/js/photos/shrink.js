// Draws a picture again, smaller. A canvas holds only pixels, so the place and camera are lost.
import { h } from "../lib/dom.js";
import { t } from "../lib/page.js";

// Enough to read a whole score sheet, or fourteen tiles in a row.
const LONGEST_SIDE = 1600;
const QUALITY = 0.8;

const unreadable = () =>
  new Error(
    t(
      "This browser cannot open that as a picture. Take a new photo, or choose a JPEG or PNG.",
      "浏览器无法打开这张图片。请重新拍摄，或选择 JPEG、PNG 格式的照片。",
    ),
  );

/** An <img> turns a photo the right way up, which iOS 15's `createImageBitmap` does not. */
async function opened(file) {
  const address = URL.createObjectURL(file);
  try {
    return await new Promise((resolve, reject) => {
      const onerror = () => reject(unreadable());
      const image = h("img", { onload: () => resolve(image), onerror, src: address });
    });
  } finally {
    URL.revokeObjectURL(address);
  }
}

/** @returns {Promise<Blob>} a JPEG */
export async function shrink(file) {
  const image = await opened(file);
  const scale = Math.min(1, LONGEST_SIDE / Math.max(image.naturalWidth, image.naturalHeight));
  const [width, height] = [image.naturalWidth, image.naturalHeight].map((side) =>
    Math.max(1, Math.round(side * scale)),
  );
  const canvas = h("canvas", { width, height });
  const context = canvas.getContext("2d");
  Object.assign(context, { fillStyle: "#fff", imageSmoothingQuality: "high" });
  context.fillRect(0, 0, width, height); // JPEG would turn what is transparent black
  context.drawImage(image, 0, 0, width, height);
  const shrunk = await new Promise((resolve) => canvas.toBlob(resolve, "image/jpeg", QUALITY));
  if (!shrunk) throw unreadable();
  return shrunk;
}
