// The Play tab: the creatures, what can be done, and what has happened.
import { useEffect, useRef } from "preact/hooks";
import { choose } from "../dialogs";
import { chosenFight, FightPicker } from "../panels/fight";
import type { Board, Choice, Played, Question, Session } from "../requests";
import { attempt, files } from "../state";
import { Failure, Form, Stale } from "../widgets";
import { Account } from "./account";
import { Grid, initials } from "./grid";
import { keepAsExample } from "./keep";
import {
  answer,
  canUndo,
  end,
  faces,
  failure,
  focus,
  isBusy,
  look,
  move,
  played,
  session,
  start,
  undo,
} from "./session";

const FEW = 2;

function Creatures({ board, teamOf }: { board: Board; teamOf: (name: string) => number }) {
  const acting = focus.value.actor || board.current;
  return (
    <ul class="wb-creatures" aria-label="Creatures">
      {board.creatures.map(({ name, title, numbers, conditions }) => (
        <li key={name}>
          <button
            type="button"
            title={`Steps call it ${name}`}
            aria-pressed={name === acting}
            onClick={() => look({ actor: name, square: null })}
          >
            <span
              class={`wb-token wb-team-${teamOf(name)} ${board.out.includes(name) ? "wb-out" : ""}`}
              aria-hidden="true"
            >
              {initials(title)}
            </span>
            <b>{title}</b>
            {board.out.includes(name) && <small> out</small>}
            <small>{numbers.join(", ")}</small>
            {conditions.length > 0 && <i>{conditions.join(", ")}</i>}
          </button>
        </li>
      ))}
    </ul>
  );
}

/** An answer that is no JSON is text, such as a name. */
function typed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

function Prompt({ prompt, asked, details, choices, type, default: usual }: Question) {
  const always = useRef<HTMLInputElement>(null);
  const give = (value: unknown) => answer(value, Boolean(always.current?.checked));
  const isUsual = (value: unknown) => JSON.stringify(value) === JSON.stringify(usual);
  return (
    <fieldset class="wb-question">
      <legend>{asked ? `${asked}: ${prompt}` : prompt}</legend>
      {details.length > 0 && <p class="note">{details.join("; ")}</p>}
      {choices.length ? (
        <p class="wb-row">
          {choices.map(({ title, value }) => (
            <button
              type="button"
              key={JSON.stringify(value)}
              class={isUsual(value) ? "wb-main" : ""}
              onClick={() => give(value)}
            >
              {title}
            </button>
          ))}
        </p>
      ) : (
        <Form onSubmit={(values) => give(type === "text" ? values.get("answer") : typed(String(values.get("answer"))))}>
          <label>
            Answer ({type}){" "}
            <input name="answer" defaultValue={typeof usual === "string" ? usual : JSON.stringify(usual)} />
          </label>
          <button type="submit">Answer</button>
        </Form>
      )}
      <label class="note">
        <input type="checkbox" ref={always} /> Give this answer every time in this game
      </label>
    </fieldset>
  );
}

function Choices({ choices }: { choices: Choice[] }) {
  const button = ({ title, step }: Choice) => (
    <button type="button" key={step} title={step} onClick={() => move(step)}>
      {title}
    </button>
  );
  const groups = [...new Set(choices.map((each) => each.action))].map((action) => ({
    action,
    members: choices.filter((each) => each.action === action),
  }));
  const { square } = focus.value;
  return (
    <fieldset class="wb-choices">
      <legend>{square ? `Actions toward (${square.join(", ")})` : "Legal actions"}</legend>
      {groups.flatMap(({ members }) => (members.length > FEW ? [] : members.map(button)))}
      {groups
        .filter(({ members }) => members.length > FEW)
        .map(({ action, members }) => (
          <details key={action}>
            <summary>
              {action} <small>{members.length} ways</small>
            </summary>
            <p class="wb-row">{members.map(button)}</p>
          </details>
        ))}
      {!choices.length && <p class="note">None.</p>}
      {square && (
        <button type="button" class="wb-link" onClick={() => look({ square: null })}>
          Show all actions
        </button>
      )}
    </fieldset>
  );
}

function ByHand({ names }: { names: string[] }) {
  return (
    <details class="wb-by-hand">
      <summary>Choose the dice, or type a step</summary>
      <Form onSubmit={(values) => move(String(values.get("step")))}>
        <label>
          Faces for the next move's dice
          <input
            placeholder="20, 6"
            value={faces.value}
            onInput={(event) => (faces.value = event.currentTarget.value)}
          />
        </label>
        <label>
          A step, about {names.join(", ")}
          <input name="step" class="wb-code" required placeholder={`${names[0]}.apply(CONDITION)`} />
        </label>
        <button type="submit">Take the step</button>
      </Form>
    </details>
  );
}

async function askToEnd(): Promise<void> {
  if (!canUndo() || (await choose("End this game?", <p>Its moves will be forgotten.</p>, ["End it"]))) end();
}

function Table({ game, now }: { game: Session; now: Played }) {
  const { board, question, choices, lines } = now;
  const teamOf = (name: string) => (game.cast.find((each) => each[0] === name)?.[2] ?? 3) % 4;
  const current = board?.creatures.find((each) => each.name === board.current);
  const options = useRef<HTMLDivElement>(null);
  // The button that was pressed may be gone, which would leave the keyboard nowhere.
  useEffect(() => {
    if (
      document.activeElement === document.body ||
      (question && options.current?.closest("[role=tabpanel]")?.contains(document.activeElement))
    )
      options.current?.querySelector<HTMLElement>(".wb-main, input, button")?.focus({ preventScroll: !question });
  }, [now]);
  return (
    <div class="wb-table" aria-busy={isBusy.value}>
      <p class="wb-row wb-controls">
        <b role="status">
          {current ? `Round ${board?.round}: ${current.title}` : question ? "Getting ready" : "Nobody's turn"}
        </b>
        <span class="wb-gap" />
        <button
          type="button"
          class="wb-main"
          disabled={!board?.round || Boolean(question)}
          onClick={() => move("next_turn()")}
        >
          End turn
        </button>
        <button type="button" disabled={!canUndo()} onClick={undo}>
          Undo
        </button>
        {files.value?.writable && (
          <button
            type="button"
            disabled={!board || Boolean(question)}
            onClick={() => attempt(() => keepAsExample(game, now))}
          >
            Keep as example
          </button>
        )}
        <button type="button" onClick={askToEnd}>
          New game
        </button>
      </p>
      <Stale is={now.stale} />
      <Failure text={failure.value} />
      <Failure text={now.failure && `With the rules as they are now, play stops here: ${now.failure}`} />
      <div class="wb-column">
        <Account lines={lines} />
        <div ref={options}>
          {question ? (
            <Prompt key={JSON.stringify(game.moves)} {...question} />
          ) : (
            board && choices && <Choices choices={choices} />
          )}
        </div>
        {board && !question && <ByHand names={game.cast.map((each) => each[0])} />}
      </div>
      {board && (
        <div class="wb-column">
          <Grid board={board} teamOf={teamOf} />
          <Creatures board={board} teamOf={teamOf} />
          {board.things.length > 0 && <p class="note">Also in play: {board.things.join(", ")}</p>}
        </div>
      )}
    </div>
  );
}

export function PlayPanel() {
  if (session.value && played.value) return <Table game={session.value} now={played.value} />;
  return (
    <Form onSubmit={() => start(chosenFight())}>
      <FightPicker />
      <Failure text={failure.value} />
      <button type="submit" class="wb-main">
        {isBusy.value ? "Starting…" : "Start playing"}
      </button>
    </Form>
  );
}
