// Turns the game so far into an example, whose expected values the editor confirms.
import { dialog } from "../dialogs";
import { insert, sendEdits } from "../editor/documents";
import { hasUnsavedText, save } from "../editor/saving";
import type { Played, Requests, Session } from "../requests";
import { ask } from "../server";
import { tell } from "../state";
import { Failure, Form, useJob } from "../widgets";

type Kept = ReturnType<Requests["keep"]>;

function Confirm({ session, played, close }: { session: Session; played: Played; close: (kept?: Kept) => void }) {
  const job = useJob();
  const changes = Object.entries({ ...played.last_changes, ...played.all_changes });
  async function keep(values: FormData): Promise<void> {
    const expected = Object.fromEntries(
      values.getAll("ticked").map((each) => [each, String(values.get(`value ${each}`))]),
    );
    await sendEdits();
    close(await ask("keep", { session, name: String(values.get("name")), expected }));
  }
  return (
    <Form onSubmit={(values) => job.run(() => keep(values))}>
      <label>
        What does it show? <input name="name" required />
      </label>
      <fieldset class="wb-expected">
        <legend>What to expect</legend>
        <p class="note">
          {changes.length
            ? "These values come from the rules as they run now. Check each against the rulebook, and correct any that is wrong."
            : "Nothing has changed yet that an example could expect."}
        </p>
        {changes.map(([expression, value]) => (
          <p key={expression} class="wb-row">
            <label class="wb-tick">
              <input
                type="checkbox"
                name="ticked"
                value={expression}
                defaultChecked={expression in played.last_changes}
              />{" "}
              <code>{expression}</code>
            </label>
            <input
              name={`value ${expression}`}
              class="wb-code"
              aria-label={`Value of ${expression}`}
              defaultValue={value}
            />
          </p>
        ))}
      </fieldset>
      <Failure text={job.failure} />
      <p class="wb-row">
        <button type="submit" class="wb-main">
          These are right: keep it
        </button>
        <button type="button" onClick={() => close()}>
          Cancel
        </button>
      </p>
    </Form>
  );
}

export async function keepAsExample(session: Session, played: Played): Promise<void> {
  const kept = await dialog<Kept>("Keep as example", (close) => (
    <Confirm session={session} played={played} close={close} />
  ));
  if (!kept) return;
  // The example may need rules that are not saved yet, so it is saved alone only if there are none.
  const hadUnsavedText = hasUnsavedText();
  await insert(kept);
  if (!hadUnsavedText) await save();
  const verdict = kept.problems.length ? `It fails until the rules agree: ${kept.problems.join("; ")}.` : "It passes.";
  tell(
    `Added the example to ${kept.file}${hadUnsavedText ? ", which is unsaved" : ""}. ${verdict}`,
    kept.problems.length > 0,
  );
}
