/*! Includes CodeMirror, © Marijn Haverbeke and others, under the MIT licence. */
// <formula-editor text notes>: CodeMirror for a calculator's text. It sends `input` events, and has the text as its `value`.
// `editor.rs` writes the notes. The shadow root lets CodeMirror add its styles in a way that the content policy allows.
import { acceptCompletion, autocompletion } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { HighlightStyle, StreamLanguage, bracketMatching, syntaxHighlighting } from "@codemirror/language";
import { setDiagnostics } from "@codemirror/lint";
import { StateEffect, StateField, Transaction } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";

/**
 * @typedef {{ line: number, column: number, message: string }} ErrorNote Lines and columns count from 1, in characters.
 * @typedef {{ error: ErrorNote | null, values: { line: number, text: string }[] | null, words: import("@codemirror/autocomplete").Completion[] }} Notes
 */

const NAME = /[\p{L}_][\p{L}\p{M}\p{N}_.]*/u;
const STATEMENT = /^(input|choice|switch|table|function|title|about|section|show|compare|slots|set|limit)(?=\s+[^\s=])/;
const JOINER = /^(and|or|not|from|to|per|whole|multiplies|compounds|folded|against|on|off|optional|gives|at|least|most)$/;

const language = StreamLanguage.define({
  token(stream) {
    if (stream.eatSpace()) return null;
    if (stream.match(/^#.*/)) return "comment";
    if (stream.match(/^["“][^"”]*["”]?/)) return "string";
    if (stream.match(/^\d*\.?\d+(e[+-]?\d+)?/i)) return "number";
    if (stream.string.slice(0, stream.pos).trim() === "" && stream.match(STATEMENT)) return "keyword";
    if (stream.match(new RegExp(`^${NAME.source}`, "u"))) return JOINER.test(stream.current()) ? "keyword" : stream.peek() === "(" ? "builtin" : null;
    stream.next();
    return null;
  },
  tokenTable: { builtin: tags.function(tags.variableName) },
  languageData: { commentTokens: { line: "#" } },
});

const colours = HighlightStyle.define([
  { tag: tags.keyword, color: "var(--ink)", fontWeight: "600" },
  { tag: tags.comment, color: "var(--faint)", fontStyle: "italic" },
  { tag: tags.string, color: "var(--code-label)" },
  { tag: tags.number, color: "var(--code-number)" },
  { tag: tags.function(tags.variableName), color: "var(--ink)" },
]);

const theme = EditorView.theme({
  "&": { maxHeight: "min(420px, 55vh)", border: "1px solid var(--edge)", borderRadius: "6px" },
  "&.cm-focused": { outline: "2px solid var(--ink)" },
  ".cm-scroller": { fontFamily: "inherit", lineHeight: "inherit" },
  ".cm-content": { caretColor: "var(--ink) !important" },
  ".cm-gutters, .cm-tooltip": { background: "var(--surface) !important", color: "var(--faint) !important", borderColor: "var(--rule) !important" },
  ".cm-line[data-value]::after": { content: "attr(data-value)", marginLeft: "1.5ch", padding: "0 0.5ch", borderRadius: "4px", background: "var(--a-wash)", whiteSpace: "nowrap" },
});

/** @type {import("@codemirror/state").StateEffectType<import("@codemirror/view").DecorationSet>} */
const showValues = StateEffect.define();
const stepValues = StateField.define({
  create: () => Decoration.none,
  update: (values, { effects, changes }) => effects.find((effect) => effect.is(showValues))?.value ?? values.map(changes),
  provide: (field) => EditorView.decorations.from(field),
});

/**
 * Underlines the word or mark that the error is at, or the last one of a line that ends too soon.
 * @param {import("@codemirror/state").EditorState} state
 * @param {ErrorNote} error
 * @returns {import("@codemirror/lint").Diagnostic}
 */
function diagnostic(state, { line, column, message }) {
  const { from: start, to: end, text } = state.doc.line(Math.min(line, state.doc.lines));
  const at = Math.min(start + [...text].slice(0, column - 1).join("").length, Math.max(start, end - 1));
  return { from: at, to: Math.min(end, Math.max(state.wordAt(at)?.to ?? 0, at + 1)), severity: "error", message };
}

// Typing over coloured text, the browser would add an inline style to keep the colour, which the content policy forbids.
const typingOver = EditorView.domEventHandlers({
  beforeinput(event, view) {
    // Only Chromium does this, and only its shadow roots have a selection.
    const selection = /** @type {Document} */ (view.root).getSelection?.();
    const range = selection?.rangeCount ? selection.getRangeAt(0) : undefined;
    if (event.inputType !== "insertText" || !range || range.collapsed) return false;
    const from = view.posAtDOM(range.startContainer, range.startOffset);
    const to = view.posAtDOM(range.endContainer, range.endOffset);
    const insert = view.state.toText(event.data ?? "");
    view.dispatch({ changes: { from, to, insert }, selection: { anchor: from + insert.length }, userEvent: "input.type", scrollIntoView: true });
    return true;
  },
});

class FormulaEditor extends HTMLElement {
  static observedAttributes = ["label", "text", "notes"];
  /** @type {Notes} */
  #notes = { error: null, values: [], words: [] };
  #view;

  constructor() {
    super();
    const root = this.attachShadow({ mode: "open" });
    // The browser's own event comes before the text has changed.
    root.addEventListener("input", (event) => event.stopPropagation());
    this.#view = new EditorView({
      parent: root,
      root,
      extensions: [
        lineNumbers(),
        history(),
        bracketMatching(),
        language,
        syntaxHighlighting(colours),
        theme,
        stepValues,
        typingOver,
        autocompletion({ override: [(context) => this.#complete(context)], icons: false, selectOnOpen: false }),
        // Tab leaves the editor, unless a completion is chosen.
        keymap.of([{ key: "Tab", run: acceptCompletion }, ...defaultKeymap, ...historyKeymap]),
        EditorView.lineWrapping,
        EditorView.contentAttributes.of({ name: "formula", tabindex: "0" }),
        EditorView.updateListener.of(({ docChanged, transactions }) => {
          const isTyped = transactions.some((transaction) => !transaction.annotation(Transaction.remote));
          if (docChanged && isTyped) this.dispatchEvent(new InputEvent("input", { bubbles: true }));
        }),
      ],
    });
  }

  get value() {
    return this.#view.state.doc.toString();
  }

  /** @param {import("@codemirror/autocomplete").CompletionContext} context */
  #complete(context) {
    const word = context.matchBefore(NAME);
    const line = context.state.doc.lineAt(context.pos);
    const isInWords = /^([^"“#]|["“][^"”]*["”])*(#|["“][^"”]*$)/.test(line.text.slice(0, context.pos - line.from));
    return (word || context.explicit) && !isInWords ? { from: word?.from ?? context.pos, options: this.#notes.words } : null;
  }

  // The two attributes are set one after the other, and are only right together.
  attributeChangedCallback() {
    queueMicrotask(() => this.#show());
  }

  #show() {
    const view = this.#view;
    view.contentDOM.ariaLabel = this.getAttribute("label");
    const text = view.state.toText(this.getAttribute("text") ?? "");
    if (!text.eq(view.state.doc)) {
      view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: text }, annotations: [Transaction.remote.of(true), Transaction.addToHistory.of(false)] });
    }
    this.#notes = JSON.parse(this.getAttribute("notes") ?? "");
    const { error, values } = this.#notes;
    const { state } = view;
    const marks = (values ?? []).map(({ line, text }) => Decoration.line({ attributes: { "data-value": text } }).range(state.doc.line(Math.min(line, state.doc.lines)).from));
    view.dispatch(setDiagnostics(state, error ? [diagnostic(state, error)] : []), { effects: showValues.of(Decoration.set(marks, true)) });
  }

  disconnectedCallback() {
    queueMicrotask(() => this.isConnected || this.#view.destroy());
  }
}

customElements.define("formula-editor", FormulaEditor);
