import { invalidValue } from "../../cloud/aws-error.ts";
import { LONGEST_CLIENT_TOKEN } from "../../cloud/client-tokens.ts";
import type { Cloud } from "../../cloud/cloud.ts";
import { volumeTokenMismatch, volumeTokenSpent } from "../../cloud/volumes/errors.ts";
import type { Volume } from "../../cloud/volumes/volumes.ts";

interface VolumeCreation {
  action: "CreateVolume" | "CopyVolumes";
  token: string | undefined;
  parameters: object;
  create(): Volume;
}

/** Makes a volume once per client token. A repeat gets the volume as it now is. */
export function createOnce({ clientTokens, volumes }: Cloud, creation: VolumeCreation): Volume {
  if ((creation.token?.length ?? 0) > LONGEST_CLIENT_TOKEN) {
    throw invalidValue(`Client token must be less than or equal to ${LONGEST_CLIENT_TOKEN} characters.`);
  }
  return clientTokens.once({
    ...creation,
    mismatch: volumeTokenMismatch,
    idOf: (created) => created.id,
    replay: (id) => {
      const earlier = volumes.table.get(id);
      if (!earlier) throw volumeTokenSpent();
      return earlier;
    },
  });
}
