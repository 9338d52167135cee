// Keeps a form from being sent twice, and a list's address free of empty filters.

const patience = 10000;

// On the window, so that it runs after whatever takes a form over.
addEventListener("submit", (event) => {
  const form = event.target;
  if (event.defaultPrevented || form.getAttribute("method") !== "post") return;
  if (form.ariaBusy) return event.preventDefault();
  form.ariaBusy = true;
  setTimeout(() => (form.ariaBusy = null), patience); // the reader may have stopped the request
});

addEventListener("pageshow", () => {
  for (const form of document.forms) form.ariaBusy = null;
});

for (const form of document.querySelectorAll("[data-filters]")) {
  form.addEventListener("change", ({ target }) => target.matches("select, [type=checkbox]") && form.requestSubmit());
  form.addEventListener("formdata", ({ formData }) => {
    for (const [name, value] of [...formData]) if (value === "") formData.delete(name);
  });
}
