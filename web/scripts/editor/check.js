// Marks faults at each pause in typing. One request is out at a time, and none for a form that has not changed.

import { ask, tell } from "./send.js";

const pause = 700;
const largest = 1 << 20;
const matters = /^(text|path|role|kind|cluster|namespace|upload|var_|value\.)/;

export function checkAsTyped(form, editors) {
  let timer, busy, stopped, checked;

  const schedule = (wait = pause) => {
    clearTimeout(timer);
    timer = setTimeout(check, wait);
  };

  function show(page) {
    const found = [...page.getElementById("checkup").children];
    document.getElementById("checkup").replaceChildren(...found);
    editors.forEach((editor, i) => editor?.mark(found
      .filter(({ dataset }) => Number(dataset.file) === i + 1 && Number(dataset.at) > 0)
      .map(({ dataset }) => ({ line: Number(dataset.at), column: Number(dataset.column), message: dataset.message }))));

    // While a file does not parse it declares nothing, which is no reason to take its fields away.
    const [old, fresh] = [document, page].map((root) => root.getElementById("variables"));
    const unreadable = !fresh.querySelector("[name^=shape]") && found.some(({ dataset }) => "message" in dataset);
    if (old.dataset.declares !== fresh.dataset.declares && !unreadable && !old.contains(document.activeElement)) old.replaceWith(fresh);
  }

  async function check() {
    if (stopped) return;
    if (busy) return schedule();
    const fields = [...new FormData(form)].filter(([name]) => matters.test(name));
    const state = JSON.stringify(fields.map(([name, value]) => [name, value.name ?? value]));
    if (state === checked) return;
    if (!fields.some(([name, value]) => (name === "text" ? value.trim() : value.size))) {
      checked = state;
      editors.forEach((editor) => editor?.mark([]));
      return document.getElementById("checkup").replaceChildren();
    }
    if (fields.reduce((sum, [, value]) => sum + (value.size ?? value.length), 0) > largest) {
      return tell("plain", "Over 1 MiB is not checked as you type. Preview the plan to check it.");
    }
    busy = true;
    const { status, page, outdated } = await ask(form, "check");
    busy = false;
    if (outdated) return schedule();
    if (status === 200) {
      checked = state;
      return show(page);
    }
    stopped = status === 403; // each refusal is audited, and one says it all
    tell("warn", page?.querySelector(".lead.prose")?.textContent ??
      (status === 401 ? "Your sign-in has ended. Reload to sign in again: your draft is kept." : "Serai cannot check this now."));
  }

  for (const type of ["input", "change"]) form.addEventListener(type, () => schedule());
  schedule(0);
}
