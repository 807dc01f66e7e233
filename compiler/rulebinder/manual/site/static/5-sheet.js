// Sets the sheet in the largest type that fits one page, for the entries that are ticked.

rulebinder.ready(() => {
  const paper = document.getElementById("paper");
  if (!paper) return;
  const [LARGEST, SMALLEST] = [11, 5.5];
  const HEIGHT = (252 * 96) / 25.4; // A little short of the page, since printers break lines differently.
  const boxes = [...document.querySelectorAll(".choices input")];

  function fit() {
    const off = boxes.filter((box) => !box.checked).length;
    for (const box of boxes) document.getElementById(box.value).hidden = !box.checked;
    document.getElementById("left-off").textContent = off ? `Entries left off this sheet: ${off}.` : "";
    const fits = (size) => {
      paper.style.setProperty("--size", `${size}pt`);
      paper.style.setProperty("--columns", size > 9 ? 2 : size > 7 ? 3 : 4);
      return paper.offsetHeight <= HEIGHT;
    };
    paper.classList.add("measured");
    let tenths = LARGEST * 10;
    while (tenths >= SMALLEST * 10 && !fits(tenths / 10)) tenths -= tenths > 80 ? 5 : 1;
    const single = tenths >= SMALLEST * 10;
    if (!single) fits(8);
    paper.classList.remove("measured");
    document.getElementById("fit").textContent = single
      ? `${off ? `${boxes.length - off} of` : "All"} ${boxes.length} entries on one page, A4 or Letter, in ${tenths / 10}-point type.`
      : "This is too much for one page, so it will print on several.";
  }

  for (const box of boxes) box.addEventListener("change", fit);
  document.getElementById("print").addEventListener("click", () => print());
  fit();
});
