// Turns the form for a change into an editor. The form's own fields stay the truth, and it works without this.

import { checkAsTyped } from "./editor/check.js";
import { codeEditor } from "./editor/code.js";
import { keepDrafts } from "./editor/draft.js";
import { acceptDrops } from "./editor/drop.js";
import { previewInPlace } from "./editor/preview.js";

const form = document.getElementById("compose");

if (keepDrafts(form)) {
  const editors = [...form.elements].filter(({ name }) => name === "text").map((field) => field.matches("textarea") ? codeEditor(field) : null);
  checkAsTyped(form, editors);
  previewInPlace(form, editors);
  acceptDrops(form);
}
