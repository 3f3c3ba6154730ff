import { attachmentNotFound } from "../attachments/errors.ts";
import { instanceId, volumeId } from "../schemas.ts";
import { volumeInState } from "../volumes/errors.ts";
import { outsideEvent } from "./event.ts";

export const forceDetach = outsideEvent(
  "force-detach",
  "Somebody else detaches a volume by force.",
  {
    volume: volumeId,
    instance: instanceId.optional().describe("Which attachment of a Multi-Attach volume; all if left out."),
  },
  ({ volume, instance }, { volumes, attachments }) => {
    const { state } = volumes.get(volume);
    const chosen = attachments.ofVolume(volume).filter((it) => it.instanceId === (instance ?? it.instanceId));
    if (chosen.length === 0) throw instance ? attachmentNotFound(volume, instance) : volumeInState(volume, state);
    for (const attachment of chosen) attachments.beginDetach(attachment, true);
    return undefined;
  },
);
