import type { CreateVolumePermission, ModifySnapshotAttributeRequest } from "@aws-sdk/client-ec2";
import { AwsError, invalidCombination, invalidValue } from "../../cloud/aws-error.ts";
import { snapshotKind } from "../../cloud/snapshots/errors.ts";
import { EVERYONE, share, unshare } from "../../cloud/snapshots/sharing.ts";
import { action, required, stopIfDryRun, wellFormed } from "../action.ts";

const MOST_CHANGES = 500;

interface Change {
  adds: boolean;
  users: string[];
  groups: string[];
  /** Each form has its own words for a bad account id. */
  badUser(id: string): string;
}

export const modifySnapshotAttribute = action(
  "ModifySnapshotAttribute",
  { models: ["SnapshotId", "CreateVolumePermission", "Attribute", "OperationType", "UserIds", "GroupNames"] },
  (request, cloud) => {
    const change = structuredChange(request) ?? flatChange(request);
    const id = wellFormed(snapshotKind, required(request.SnapshotId, "snapshotId"));
    stopIfDryRun(request);
    const grantees = granteesOf(change);
    (change.adds ? share : unshare)(cloud, cloud.snapshots.owned(id), grantees);
    return {};
  },
);

/** With this form present, AWS does not look at the flat one. */
function structuredChange({ CreateVolumePermission = {} }: ModifySnapshotAttributeRequest): Change | undefined {
  const { Add = [], Remove = [] } = CreateVolumePermission;
  if (Add.length > 0 && Remove.length > 0) {
    throw invalidCombination("One and only one operation type may be specified for createVolumePermissions");
  }
  const permissions: CreateVolumePermission[] = [...Add, ...Remove];
  if (permissions.length === 0) return undefined;
  return {
    adds: Add.length > 0,
    users: permissions.flatMap((it) => it.UserId ?? []),
    groups: permissions.flatMap((it) => it.Group ?? []),
    badUser: (id) => `UserId ${id}`,
  };
}

function flatChange(request: ModifySnapshotAttributeRequest): Change {
  const { Attribute, OperationType, UserIds: users = [], GroupNames: groups = [] } = request;
  if (!Attribute) {
    if (!OperationType && users.length + groups.length === 0) throw invalidCombination("No attributes specified.");
    throw new AwsError(
      "MissingParameter",
      "Value for parameter attribute is invalid. Parameter may not be null or empty.",
    );
  }
  if (Attribute !== "createVolumePermission") throw invalidValue("Unrecognized attribute.");
  if (OperationType !== "add" && OperationType !== "remove") {
    throw invalidCombination("No operation specified for createVolumePermission attribute.");
  }
  return { adds: OperationType === "add", users, groups, badUser: (id) => `UserId (${id}) is invalid.` };
}

function granteesOf({ users, groups, badUser }: Change): string[] {
  if (users.length + groups.length > MOST_CHANGES) {
    throw invalidValue(`Modification size must not be greater than ${MOST_CHANGES}`);
  }
  const [invalid] = [
    ...users.filter((it) => !/^\d{12}$/.test(it)).map(badUser),
    ...groups.filter((it) => it !== EVERYONE).map((it) => `UserGroup ${it}`),
  ];
  if (invalid) throw new AwsError("InvalidAMIAttributeItemValue", invalid);
  return [...groups, ...users];
}
