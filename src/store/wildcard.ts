const ANY_RUN = Symbol("*");
const ANY_ONE = Symbol("?");
type Token = string | typeof ANY_RUN | typeof ANY_ONE;

export const hasWildcard = (pattern: string) => /[*?\\]/.test(pattern);

/** A test for EC2's filter patterns: `*` is any run, `?` one character, and a backslash escapes. */
export function wildcard(pattern: string): (text: string) => boolean {
  if (!hasWildcard(pattern)) return (text) => text === pattern;
  const tokens = (pattern.match(/\\?./gsu) ?? []).map((piece): Token => {
    if (piece === "*") return ANY_RUN;
    if (piece === "?") return ANY_ONE;
    return piece.length > 1 && piece.startsWith("\\") ? piece.slice(1) : piece;
  });
  return (text) => matches(tokens, [...text]);
}

export function anyWildcard(patterns: string[]): (text: string) => boolean {
  const exact = new Set(patterns.filter((pattern) => !hasWildcard(pattern)));
  const tests = patterns.filter(hasWildcard).map(wildcard);
  return (text) => exact.has(text) || tests.some((test) => test(text));
}

/** Returns only to the last `*`. A regular expression would take exponential time on a pattern with many. */
function matches(tokens: Token[], characters: string[]): boolean {
  let token = 0;
  let star = -1;
  let resume = 0;
  for (let at = 0; at < characters.length; ) {
    if (tokens[token] === ANY_RUN) {
      star = token++;
      resume = at;
    } else if (tokens[token] === ANY_ONE || tokens[token] === characters[at]) {
      token++;
      at++;
    } else if (star >= 0) {
      token = star + 1;
      at = ++resume;
    } else return false;
  }
  while (tokens[token] === ANY_RUN) token++;
  return token === tokens.length;
}
