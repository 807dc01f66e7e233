// One modal dialog at a time. Escape closes it, with no result.
import { type ComponentChildren, render } from "preact";

export function dialog<T>(
  title: string,
  body: (close: (result?: T) => void) => ComponentChildren,
): Promise<T | undefined> {
  const element = document.body.appendChild(document.createElement("dialog"));
  element.setAttribute("aria-label", title);
  return new Promise((resolve) => {
    let result: T | undefined;
    element.addEventListener("close", () => {
      render(null, element);
      element.remove();
      resolve(result);
    });
    const close = (given?: T) => {
      result = given;
      element.close();
    };
    render(
      <>
        <h2>{title}</h2>
        {body(close)}
      </>,
      element,
    );
    element.showModal();
  });
}

/** Gives the label of the button that was pressed. */
export function choose<Label extends string>(
  title: string,
  text: ComponentChildren,
  labels: Label[],
): Promise<Label | undefined> {
  return dialog<Label>(title, (close) => (
    <>
      {text}
      <p class="wb-row">
        <button type="button" onClick={() => close()}>
          Cancel
        </button>
        {labels.map((label) => (
          <button type="button" key={label} onClick={() => close(label)}>
            {label}
          </button>
        ))}
      </p>
    </>
  ));
}
