/** Whether a name or a description keeps to the length and the characters that security groups allow. */
export const isAllowedText = (text: string) => /^[a-zA-Z0-9. _\-:/()#,@[\]+=&;{}!$*]{0,255}$/.test(text);

export const ALLOWED_TEXT = "less than 256 characters from the following set:  a-zA-Z0-9. _-:/()#,@[]+=&;{}!$*";
