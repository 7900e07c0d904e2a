const table = document.getElementById("recordings");
const words = new Intl.Collator(undefined, { numeric: true });

for (const button of table.tHead.querySelectorAll("button")) {
  button.addEventListener("click", () => {
    const key = button.dataset.key;
    const sign = button.parentElement.ariaSort === "ascending" ? -1 : 1;
    const compare = key === "score" ? (a, b) => a - b : words.compare;
    const rows = [...table.tBodies[0].rows];
    rows.sort((a, b) => sign * compare(a.dataset[key], b.dataset[key]));
    for (const row of rows) table.tBodies[0].append(row);
    for (const heading of table.tHead.rows[0].cells) heading.ariaSort = null;
    button.parentElement.ariaSort = sign > 0 ? "ascending" : "descending";
  });
}
