// Reads the `console` blocks of a Markdown page.

// A command runs on over a final backslash or pipe, and through a here-document.
const COMMAND_AND_OUTPUT = /^((?:.*[\\|]\n)*(?:.*<<'EOF'\n[^]*?\nEOF\n|.*\n))([^]*)$/;

/** Each `$ command` with its output. An output line that begins with a space continues the last. */
export function transcriptsOf(markdown) {
  return [...markdown.matchAll(/^(`{3,})console\n([^]*?)^\1$/gm)]
    .flatMap(([, , block]) => block.split(/^\$ /m).slice(1))
    .map((entry) => {
      const [, command, output] = COMMAND_AND_OUTPUT.exec(entry);
      return { command, output: output.replaceAll('\n ', '') };
    });
}
