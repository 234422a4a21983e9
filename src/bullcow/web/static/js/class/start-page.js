/** /class: join by code, open a class, or return to one. */

import { newToken, persist, request } from "../lib/api.js";
import { byId, el, fill } from "../lib/dom.js";
import { _, dotted, sayDate } from "../lib/i18n.js";
import { goTo, onSubmit } from "../lib/tap.js";
import { allClasses } from "./follow.js";
import { forgetClass, privatePath } from "./memory.js";

const MOST_CHECKED = 12;

function drawClasses() {
  const rows = allClasses().map(({ id, name, role, seen }) => {
    const note = dotted(role === "teacher" ? _("Teacher") : _("Student"), seen && sayDate(seen));
    const link = el("a", { href: `/class/${id}` }, name || _("Class"), el("small", {}, note));
    return el("li", {}, link);
  });
  byId("mine").hidden = rows.length === 0;
  fill(byId("mine").querySelector("ul"), rows);
}

async function find() {
  const code = byId("code")
    .value.normalize("NFKC")
    .replace(/[^a-z0-9]/gi, "");
  if (!code) throw new Error(_("A class code is 6 letters and digits."));
  await request(`/class-codes/${code}`);
  await goTo(`/c/${code.toUpperCase()}`);
}

async function open() {
  const name = byId("name").value.trim() || undefined;
  const { id, token } = await persist("/classes", { body: { name, token: newToken() } });
  await goTo(privatePath(id, token));
}

for (const [name, action] of Object.entries({ find, open }))
  onSubmit(byId(name), action, byId(name).querySelector(".problem"));

addEventListener("pageshow", async () => {
  drawClasses();
  const check = ({ id }) =>
    request(`/classes/${id}`).catch((error) => error.status === 404 && forgetClass(id));
  await Promise.all(allClasses().slice(0, MOST_CHECKED).map(check));
  drawClasses();
});
