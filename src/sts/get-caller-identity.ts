import { iamId, sessionOf } from "../protocol/temporary-credentials.ts";
import { assumedRole, type StsAction } from "./sts-action.ts";

export const getCallerIdentity: StsAction = {
  name: "GetCallerIdentity",
  reads: true,
  starts: [],
  run({ cloud, sessionToken }) {
    const { accountId } = cloud;
    const session = sessionOf(sessionToken);
    const caller = session
      ? assumedRole(cloud, accountId, session)
      : { id: iamId(cloud, "AIDA", accountId), arn: `arn:aws:iam::${accountId}:user/ec2sim` };
    return { Arn: caller.arn, UserId: caller.id, Account: accountId };
  },
};
