/** Reads EC2's XML: `item`s make a list, and an empty element is "". Entities stay as they are. */
export function readXml(xml: string) {
  let at = xml.indexOf("<", xml.startsWith("<?") ? 1 : 0);

  function content() {
    const start = xml.indexOf(">", at) + 1;
    at = xml.indexOf("<", start);
    if (xml[start - 2] === "/") return "";
    let value = xml[at + 1] === "/" ? xml.slice(start, at) : undefined;
    while (xml[at + 1] !== "/") {
      const end = xml.indexOf(">", at);
      const name = xml.slice(at + 1, xml[end - 1] === "/" ? end - 1 : end);
      value ??= name === "item" ? [] : {};
      if (name === "item") value.push(content());
      else value[name] = content();
    }
    at = xml.indexOf("<", at + 1);
    return value;
  }
  return content();
}

export const listOf = (set) => set || [];
