import { interfaceAttachmentNotFound } from "../../cloud/networks/errors.ts";
import { action, exactlyOneAttribute, stopIfDryRun } from "../action.ts";
import { requestedInterfaceId } from "./requested-interface.ts";

export const modifyNetworkInterfaceAttribute = action(
  "ModifyNetworkInterfaceAttribute",
  {
    models: [
      "NetworkInterfaceId",
      "Description",
      "SourceDestCheck",
      "Groups",
      "Attachment.AttachmentId",
      "Attachment.DeleteOnTermination",
    ],
  },
  (request, { networkInterfaces, securityGroups }) => {
    const id = requestedInterfaceId(request);
    const { Description, SourceDestCheck, Groups, Attachment } = request;
    exactlyOneAttribute({
      description: Description,
      sourceDestCheck: SourceDestCheck,
      groupSet: Groups,
      attachment: Attachment,
    });
    stopIfDryRun(request);
    const it = networkInterfaces.get(id);
    if (Description) networkInterfaces.table.update(it, { description: Description.Value ?? "" });
    if (SourceDestCheck) networkInterfaces.table.update(it, { sourceDestCheck: SourceDestCheck.Value });
    if (Groups) networkInterfaces.setGroups(it, securityGroups.getAll(Groups));
    if (Attachment) {
      const { AttachmentId = "", DeleteOnTermination = it.deleteOnTermination } = Attachment;
      if (AttachmentId !== it.attachmentId) throw interfaceAttachmentNotFound(AttachmentId);
      networkInterfaces.table.update(it, { deleteOnTermination: DeleteOnTermination });
    }
    return {};
  },
);
