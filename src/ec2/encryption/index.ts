export { disableEbsEncryptionByDefault } from "./disable-ebs-encryption-by-default.ts";
export { enableEbsEncryptionByDefault } from "./enable-ebs-encryption-by-default.ts";
export { getEbsDefaultKmsKeyId } from "./get-ebs-default-kms-key-id.ts";
export { getEbsEncryptionByDefault } from "./get-ebs-encryption-by-default.ts";
export { modifyEbsDefaultKmsKeyId } from "./modify-ebs-default-kms-key-id.ts";
export { resetEbsDefaultKmsKeyId } from "./reset-ebs-default-kms-key-id.ts";
