// Files and folders dropped on the page join the form, as uploads do.

import { uploading } from "./send.js";

async function filesUnder(entry) {
  if (entry.isFile) {
    const file = await new Promise((resolve, reject) => entry.file(resolve, reject));
    return [new File([file], entry.fullPath.slice(1))];
  }
  const files = [];
  const reader = entry.name === ".git" ? null : entry.createReader();
  while (reader) {
    const batch = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) break;
    files.push(...(await Promise.all(batch.map(filesUnder))).flat());
  }
  return files;
}

export function acceptDrops(form) {
  const carriesFiles = (event) => event.dataTransfer.types.includes("Files");

  const opener = form.querySelector("[value=open]");
  const offer = () => (opener.hidden = !uploading(form));
  form.addEventListener("change", offer);
  offer();

  addEventListener("dragover", (event) => {
    if (!carriesFiles(event)) return;
    event.preventDefault();
    form.classList.add("dropping");
  });
  addEventListener("dragleave", ({ relatedTarget }) => relatedTarget || form.classList.remove("dropping"));
  addEventListener("drop", async (event) => {
    form.classList.remove("dropping");
    if (!carriesFiles(event)) return;
    event.preventDefault();
    const dropped = [...event.dataTransfer.items].filter(({ kind }) => kind === "file").map((item) => {
      const entry = item.webkitGetAsEntry();
      return entry ? filesUnder(entry) : item.getAsFile();
    });
    const input = form.querySelector("[type=file]");
    const uploads = new DataTransfer();
    for (const file of [...input.files, ...(await Promise.all(dropped)).flat()]) uploads.items.add(file);
    input.files = uploads.files;
    form.requestSubmit(opener);
  });
}
