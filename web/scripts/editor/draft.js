// Saves the form as it is typed, and brings it back by sending it to the server, which lays it out again.

import { dropDraft, keepDraft, readDraft } from "../drafts.js";
import { tell, typedFields } from "./send.js";

const path = location.pathname;

function restore(form, { fields }) {
  const copy = Object.assign(document.createElement("form"), { method: "post", action: path, enctype: form.enctype, hidden: true });
  copy.addEventListener("formdata", ({ formData }) => [...fields, ["do", "restore"]].forEach(([name, value]) => formData.append(name, value)));
  document.body.append(copy);
  form.inert = true;
  copy.submit();
}

// keepDrafts returns false if the page is about to give way to a saved draft.
export function keepDrafts(form) {
  const posted = "posted" in form.dataset;
  const draft = readDraft(path);
  const search = posted ? draft?.search : location.search;
  // A link that asks for something else, such as an example, is not for the draft to overrule.
  if (!posted && draft && (search === "" || search === draft.search)) {
    restore(form, draft);
    return false;
  }

  let discarded;
  const save = (submitted = false) => {
    if (!discarded && !keepDraft(path, { fields: typedFields(form), search, submitted })) tell("warn", "This is too large to keep as a draft: a reload would lose it.");
  };
  if (posted) {
    history.replaceState(null, "", path); // so that a reload asks for the page, and does not send the older form again
    save();
  }
  for (const type of ["input", "change"]) form.addEventListener(type, () => save());
  form.addEventListener("submit", ({ submitter }) => submitter?.value === "submit" && save(true));
  document.querySelector("[data-discard]")?.addEventListener("click", () => {
    discarded = true;
    dropDraft(path);
  });
  return true;
}
