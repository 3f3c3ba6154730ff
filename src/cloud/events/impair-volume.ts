import { volumeId } from "../schemas.ts";
import { outsideEvent } from "./event.ts";

export const impairVolume = outsideEvent(
  "impair-volume",
  "AWS disables a volume's I/O. Its status is `impaired` until a client calls EnableVolumeIO.",
  { volume: volumeId },
  ({ volume }, { volumes }) => void volumes.impair(volumes.get(volume)),
);
