// Indentation and syntax colours for an exercise's textarea. The textarea itself is never replaced,
// so the caret, the undo history and a phone's keyboard all stay as they are.

const INDENT = "    ";

/** Code as escaped HTML with colours. */
export async function highlighter() {
  const [{ highlightText }] = await Promise.all([
    import("../editor/prism/index.js"),
    import("../editor/prism/languages/python.js"),
  ]);
  return (code) => highlightText(code, "python");
}

/** Replaces the selection. Only execCommand does so in a way that Ctrl+Z can undo. */
const type = (text) => document.execCommand(text ? "insertText" : "delete", false, text);

function shiftLines(textarea, lineStart, outwards) {
  const { value, selectionStart, selectionEnd } = textarea;
  const lineEnd = `${value}\n`.indexOf("\n", Math.max(selectionStart, selectionEnd - 1));
  const lines = value.slice(lineStart, lineEnd);
  const shifted = outwards ? lines.replace(/^ {1,4}/gm, "") : lines.replace(/^(?=.)/gm, INDENT);
  if (shifted === lines) return;
  textarea.setSelectionRange(lineStart, lineEnd);
  type(shifted);
  const caret = Math.max(lineStart, selectionStart + shifted.length - lines.length);
  if (selectionStart === selectionEnd) textarea.setSelectionRange(caret, caret);
  else textarea.setSelectionRange(lineStart, lineStart + shifted.length);
}

export function addIndentation(textarea) {
  const beforeCaret = () => textarea.value.slice(0, textarea.selectionStart).split("\n").pop();
  const collapsed = () => textarea.selectionStart === textarea.selectionEnd;

  // Tab indents only for someone who is editing. For someone passing through, it moves on.
  let editing = textarea.matches(":focus:hover");
  for (const name of ["pointerdown", "input", "blur"]) {
    textarea.addEventListener(name, () => {
      editing = name !== "blur";
    });
  }

  textarea.addEventListener("keydown", (event) => {
    if (event.key === "Escape") editing = false;
    if (event.key.startsWith("Arrow")) editing = true;
    if (event.key !== "Tab" || !editing || event.ctrlKey || event.altKey) return;
    event.preventDefault();
    const column = beforeCaret().length;
    if (collapsed() && !event.shiftKey) type(INDENT.slice(column % INDENT.length));
    else shiftLines(textarea, textarea.selectionStart - column, event.shiftKey);
  });

  // Phone keyboards send no useful keydown.
  textarea.addEventListener("beforeinput", (event) => {
    const line = beforeCaret();
    if (event.inputType === "insertLineBreak") {
      event.preventDefault();
      type(`\n${line.match(/^ */)[0]}${/^[^#]*: *$/.test(line) ? INDENT : ""}`);
      textarea.parentElement.scrollLeft = 0;
    } else if (
      event.inputType === "deleteContentBackward" &&
      collapsed() &&
      /^( {4})+$/.test(line)
    ) {
      textarea.selectionStart -= INDENT.length;
    }
  });
}
