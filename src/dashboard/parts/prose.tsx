const ID = /\b([a-z]+-[0-9a-f]{8,17})\b/;

/** The server's sentence, with no line break at the hyphen of an id. */
export function Prose({ text }: { text: string }) {
  return (
    <>
      {text.split(ID).map((part, i) =>
        i % 2 === 0 ? (
          part
        ) : (
          <span key={i} class="unbroken">
            {part}
          </span>
        ),
      )}
    </>
  );
}
