// The Import tab. Files can be dropped anywhere in the window.
import { signal } from "@preact/signals";
import { choose } from "../dialogs";
import { keepUp, openFile, sendEdits } from "../editor/documents";
import { hasUnsavedText, save } from "../editor/saving";
import type { Requests } from "../requests";
import { ask, messageOf } from "../server";
import { showRule, tab } from "../state";
import { Failure, Form, Working } from "../widgets";

const MOST_LINKS = 40;
const [result, failure, isBusy] = [
  signal<ReturnType<Requests["import_files"]> | null>(null),
  signal(""),
  signal(false),
];
const wanted = signal("");

function inBase64(file: File): Promise<{ name: string; content: string }> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve({ name: file.name, content: String(reader.result).split("base64,")[1] ?? "" });
    reader.onerror = () => reject(new Error(`${file.name} cannot be read. Drop files, and not a folder.`));
    reader.readAsDataURL(file);
  });
}

export async function importFiles(files: File[]): Promise<void> {
  if (!files.length) return;
  [tab.value, result.value, failure.value, isBusy.value] = ["Import", null, "", true];
  try {
    const why = <p>An import is checked against the saved pack, and you have unsaved text.</p>;
    if (hasUnsavedText() && (await choose("Save first?", why, ["Save and import"]))) await save();
    await sendEdits();
    result.value = await ask("import_files", {
      files: await Promise.all(files.map(inBase64)),
      wanted: wanted.value.trim(),
    });
    await keepUp();
    if (result.value.file) await openFile(result.value.file);
  } catch (error) {
    failure.value = messageOf(error);
  }
  isBusy.value = false;
}

/** `import` goes by a file's ending. Cells that are copied from a spreadsheet come with tabs between them. */
function pasted(text: string): File {
  const ending = /^\s*[{[]/.test(text)
    ? "json"
    : /^\s*(```|---)/m.test(text)
      ? "md"
      : text.includes("\t")
        ? "tsv"
        : "csv";
  return new File([text], `pasted.${ending}`);
}

export function ImportPanel() {
  function pick(input: HTMLInputElement): void {
    importFiles([...(input.files ?? [])]);
    input.value = "";
  }
  return (
    <>
      <Form onSubmit={(values) => importFiles([pasted(String(values.get("text")))])}>
        <label class="wb-drop">
          Drop spreadsheets, notes or exports here, or choose them
          <input type="file" multiple onChange={(event) => pick(event.currentTarget)} />
        </label>
        <label>
          Or paste cells with their headings, an Obsidian note with a stat block, or a Foundry or Pathbuilder export. To
          enter a page of a book, use New rule.
          <textarea name="text" class="wb-code" rows={6} required />
        </label>
        <label>
          The record or table that a spreadsheet holds, if it is not clear
          <input value={wanted.value} onInput={(event) => (wanted.value = event.currentTarget.value)} />
        </label>
        <button type="submit" class="wb-main">
          Import the text
        </button>
      </Form>
      {isBusy.value && <Working worker="slow">Importing</Working>}
      <Failure text={failure.value} />
      <div role="status">
        {result.value?.lines.map((line) => (
          <p key={line}>{line}</p>
        ))}
      </div>
      <p class="wb-row">
        {result.value?.entries.slice(0, MOST_LINKS).map((path) => (
          <button type="button" class="wb-chip" key={path} onClick={() => showRule({ path })}>
            {path.split(".").at(-1)?.replaceAll("_", " ")}
          </button>
        ))}
      </p>
    </>
  );
}
