// The list of files, and the ways to start a new file or rule.
import { dialog } from "../dialogs";
import type { Insertion } from "../requests";
import { ask } from "../server";
import { attempt, files, openName, outline, problems, tab, tell } from "../state";
import { Failure, Form, useJob } from "../widgets";
import { insert, newFile, openFile, sendEdits } from "./documents";

function Buttons({ label, isBusy, close }: { label: string; isBusy: boolean; close: () => void }) {
  return (
    <p class="wb-row">
      <button type="submit" class="wb-main">
        {isBusy ? "Working…" : label}
      </button>
      <button type="button" onClick={() => close()}>
        Cancel
      </button>
    </p>
  );
}

function NewFile({ close }: { close: () => void }) {
  const job = useJob();
  const create = (typed: string) => newFile(`${typed.trim().replace(/\.ya?ml$/i, "")}.yaml`).then(() => close());
  return (
    <Form onSubmit={(values) => job.run(() => create(String(values.get("name"))))}>
      <label>
        Name <input name="name" required placeholder="monsters" />
      </label>
      <Failure text={job.failure} />
      <Buttons label="Create" isBusy={job.isRunning} close={close} />
    </Form>
  );
}

function NewRule({ close }: { close: (edit?: Insertion) => void }) {
  const job = useJob();
  async function start(values: FormData): Promise<void> {
    await sendEdits();
    close(await ask("start_rule", { kind: String(values.get("kind")), name: String(values.get("name")) }));
  }
  return (
    <Form onSubmit={(values) => job.run(() => start(values))}>
      <p>It starts as a copy of a small rule that works, for you to change.</p>
      <label>
        Kind
        <select name="kind">
          {outline.value?.kinds.map((kind) => (
            <option key={kind}>{kind}</option>
          ))}
        </select>
      </label>
      <label>
        Name <input name="name" required />
      </label>
      <Failure text={job.failure} />
      <Buttons label="Create" isBusy={job.isRunning} close={close} />
    </Form>
  );
}

export async function startRule(): Promise<void> {
  const edit = await dialog<Insertion>("New rule", (close) => <NewRule close={close} />);
  if (!edit) return;
  await insert(edit);
  tab.value = "Rule";
  tell(`Added to ${edit.file}. Change it, then save.`);
}

function FileButton({
  name,
  label,
  isUnsaved,
  onOpen,
}: {
  name: string;
  label: string;
  isUnsaved?: boolean;
  onOpen: () => void;
}) {
  const hasError = problems.value?.some((problem) => problem.file === name && problem.severity === 1);
  return (
    <li>
      <button
        type="button"
        aria-current={name === openName.value}
        onClick={() => attempt(() => openFile(name).then(onOpen))}
      >
        {label}
        {hasError ? <small class="wb-failed"> error</small> : isUnsaved && <small> unsaved</small>}
      </button>
    </li>
  );
}

export function FileList({ isShown, onOpen }: { isShown: boolean; onOpen: () => void }) {
  const { own = [], bases = [], writable } = files.value ?? {};
  const ids = [...new Set(bases.map((name) => name.split("/")[1]))];
  return (
    <nav id="files" class={`wb-files ${isShown ? "wb-shown" : ""}`} aria-label="Files">
      <h2>This pack</h2>
      <ul>
        {own.map(({ name, unsaved }) => (
          <FileButton key={name} name={name} label={name} isUnsaved={unsaved} onOpen={onOpen} />
        ))}
      </ul>
      {writable && (
        <button type="button" class="wb-link" onClick={() => dialog("New file", (close) => <NewFile close={close} />)}>
          New file
        </button>
      )}
      {ids.length > 0 && <h2>Bases, read-only</h2>}
      {ids.map((id) => (
        <details key={id}>
          <summary>{id}</summary>
          <ul>
            {bases
              .filter((name) => name.startsWith(`/${id}/`))
              .map((name) => (
                <FileButton key={name} name={name} label={name.slice(`/${id}/`.length)} onOpen={onOpen} />
              ))}
          </ul>
        </details>
      ))}
    </nav>
  );
}
