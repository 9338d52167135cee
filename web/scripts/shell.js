// The top bar: menus, the theme switch and the jump box.

const closeMenus = (except) => {
  for (const menu of document.querySelectorAll(".menu[open]")) menu.open = menu === except;
};

document.addEventListener("click", ({ target }) => closeMenus(target.closest(".menu")));

document.addEventListener("keydown", (event) => {
  if (event.key === "Escape") {
    event.target.closest(".menu[open]")?.querySelector("summary").focus();
    closeMenus();
  }
  const typing = event.target.isContentEditable || event.target.matches("input, textarea, select");
  if (event.key === "/" && !typing && !event.ctrlKey && !event.metaKey) {
    event.preventDefault();
    document.getElementById("jump")?.focus();
  }
});

document.querySelector("[data-theme-switch]")?.addEventListener("submit", (event) => {
  event.preventDefault();
  const { target: form, submitter } = event;
  document.documentElement.dataset.theme = submitter.value;
  for (const button of form.querySelectorAll("button")) button.ariaPressed = button === submitter;
  fetch("/theme", { method: "POST", body: new URLSearchParams({ theme: submitter.value }), redirect: "manual", keepalive: true });
});

// On a phone, a row of links scrolls sideways.
for (const link of document.querySelectorAll("nav > [aria-current]")) {
  const [row, own] = [link.parentElement, link].map((element) => element.getBoundingClientRect());
  if (own.right > row.right) link.parentElement.scrollLeft += own.right - row.right + 40;
}
