// Sorting and filtering. Every page is complete without them.
"use strict";

// A cell's number, or its text, or null if it has neither.
function valueOf(cell) {
  const number = cell.dataset.value;
  if (number === undefined) return cell.textContent.trim() || null;
  return number === "" ? null : Number(number);
}

// Empty cells go last in both directions.
function compare(a, b, sign) {
  if (a === null || b === null) return (a === null) - (b === null);
  return sign * (typeof a === "number" ? a - b : a.localeCompare(b, "en", { numeric: true }));
}

function makeSortable(table) {
  const rows = [...table.tBodies[0].rows];
  const headings = table.querySelectorAll("th[data-sort]");
  for (const heading of headings) {
    const button = document.createElement("button");
    button.append(...heading.childNodes);
    heading.append(button);
    button.addEventListener("click", () => {
      const flipped = { ascending: "descending", descending: "ascending" };
      const order = flipped[heading.getAttribute("aria-sort")] ?? heading.dataset.sort;
      for (const other of headings) other.removeAttribute("aria-sort");
      heading.setAttribute("aria-sort", order);
      const value = (row) => valueOf(row.cells[heading.cellIndex]);
      const sign = order === "ascending" ? 1 : -1;
      table.tBodies[0].append(...[...rows].sort((a, b) => compare(value(a), value(b), sign)));
    });
  }
}

// The choice is kept in the address, and the links to other suites and graphs carry it on.
function makeFilter(select) {
  const members = [...document.querySelectorAll("[data-family]")];
  function show() {
    const family = select.value;
    for (const each of members) {
      each.classList.toggle("filtered", family !== "" && each.dataset.family !== family);
    }
    const query = family && `?${new URLSearchParams({ family })}`;
    for (const link of document.querySelectorAll(".pills a")) link.search = query;
    history.replaceState(null, "", location.pathname + query + location.hash);
    select.nextElementSibling.textContent = family && "Ranks and ties count all families.";
  }
  const asked = new URLSearchParams(location.search).get("family");
  if ([...select.options].some((option) => option.value === asked)) select.value = asked;
  select.addEventListener("change", show);
  addEventListener("pageshow", show);
  select.parentElement.hidden = false;
}

document.querySelectorAll("table.sortable").forEach(makeSortable);
document.querySelectorAll("#family").forEach(makeFilter);
