import { volumeId } from "../schemas.ts";
import { outsideEvent } from "./event.ts";

export const deleteVolume = outsideEvent(
  "delete-volume",
  "Somebody else deletes a volume. As on AWS, it must not be attached.",
  { volume: volumeId },
  ({ volume }, { volumes }) => void volumes.beginDelete(volumes.get(volume)),
);
