export { createImage } from "./create-image.ts";
export { deregisterImage } from "./deregister-image.ts";
export { describeImageAttribute } from "./describe-image-attribute.ts";
export { describeImages } from "./describe-images.ts";
export { registerImage } from "./register-image.ts";
