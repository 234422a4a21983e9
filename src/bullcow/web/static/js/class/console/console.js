/** The teacher's console: rounds, results, and the class as a whole. */

import { RulesForm } from "../../code/rules-form.js";
import { persist, request } from "../../lib/api.js";
import { confirmAction } from "../../lib/confirm.js";
import "../../lib/copy.js";
import { byId } from "../../lib/dom.js";
import { download } from "../../lib/files.js";
import { _, ngettext } from "../../lib/i18n.js";
import { act, onSubmit, onTap, onToggle } from "../../lib/tap.js";
import { forgetClass, loadClass, privatePath, updateClass } from "../memory.js";
import { drawLeaderboard } from "../rounds/leaderboard.js";
import { drawProgress } from "../rounds/progress.js";
import { RoundSource } from "../rounds/source.js";
import { drawTabs, roundTitle } from "../rounds/tabs.js";
import { drawResults } from "../rounds/winners.js";
import { Roster } from "./roster.js";
import { enableStriking } from "./striking.js";

/** @typedef {import("../types.js").ClassView} ClassView */

export class Console {
  /** @param {string} id @param {string} token @param {(view: ClassView) => void} onView */
  constructor(id, token, onView) {
    Object.assign(this, { id, token, onView, view: null, picked: null, shown: null });
    this.source = new RoundSource(id, () => this.drawRounds());
    this.roster = new Roster(this);
    const problem = byId("problem");
    for (const preset of byId("presets").querySelectorAll("[value]")) {
      const start = () => this.start(JSON.parse(preset.value));
      preset.addEventListener("click", () => act(byId("presets"), start, problem));
    }
    onTap(byId("end"), () => this.end(), problem);
    onTap(byId("delete"), () => this.delete(), problem);
    onTap(byId("download"), () => this.save("/results.csv", ".csv"), problem);
    onTap(byId("download-code"), () => this.saveCode(this.shown), problem);
    onTap(byId("download-code-now"), () => this.saveCode(this.view.round.round), problem);
    this.showLock = onToggle(
      byId("lock"),
      (locked) => this.change("PATCH", "", { locked }),
      problem,
    );
    this.offerOtherRules();
    this.offerPrivateLink();
    enableStriking(this);
  }

  offerOtherRules() {
    const form = byId("custom-form");
    const options = new RulesForm(form, "class-rules");
    const start = ({ submitter }) => {
      const mode = submitter?.value ?? "duel";
      // A lab plays every secret to the end, so it has no limit on tries.
      const rules = mode === "lab" ? { ...options.rules, max_guesses: null } : options.rules;
      return this.start({ mode, rules, equal_turns: byId("equal-turns").checked });
    };
    onSubmit(form, start, form.querySelector(".problem"));
    byId("other-rules").addEventListener("click", () => byId("custom").showModal());
  }

  offerPrivateLink() {
    const link = byId("class").dataset.origin + privatePath(this.id, this.token);
    byId("private-link").value = link;
    byId("link-to-keep").value = link;
    byId("keep-it").hidden = Boolean(loadClass(this.id).linkKept);
    byId("kept").addEventListener("click", () => {
      updateClass(this.id, { linkKept: true });
      byId("keep-it").hidden = true;
      byId("main").focus();
    });
  }

  /** @param {string} method @param {string} path below the class's @param {object} [body] */
  ask(method, path, body) {
    return request(`/classes/${this.id}${path}`, { method, body, token: this.token });
  }

  /** A request that answers with the class's view. @type {Console["ask"]} */
  async change(method, path, body) {
    this.onView(await this.ask(method, path, body));
  }

  /** @param {ClassView} view */
  show(view) {
    const before = this.view;
    this.view = view;
    const empty = view.students.length === 0;
    if (empty !== (before?.students.length === 0)) byId("trouble").open = empty;
    this.showLock(view.locked);
    this.roster.show(view);
    const played = view.round?.round ?? 0;
    const full = played >= Number(byId("class").dataset.mostRounds);
    byId("next-title").textContent = full
      ? ngettext(
          "This class has had its {count} round. Open another to go on.",
          "This class has had all its {count} rounds. Open another to go on.",
          played,
        )
      : _("Start round {number}", { number: played + 1 });
    byId("presets").hidden = full;
    byId("next-note").hidden = !empty;
    for (const preset of byId("presets").children) preset.disabled = empty;
    this.source.note(view);
    this.drawRounds();
  }

  drawRounds() {
    const { round } = this.view;
    const running = Boolean(round) && !round.ended;
    byId("running").hidden = !running;
    byId("next").hidden = running;
    byId("no-lab")?.toggleAttribute("hidden", !(running && round.leaderboard));
    if (running) {
      byId("running-title").replaceChildren(...roundTitle(round));
      byId("download-code-now").hidden = !round.leaderboard?.length;
      if (round.leaderboard)
        drawLeaderboard(byId("progress"), round, this.source.yardstick(round.round));
      else drawProgress(byId("progress"), round);
    }
    this.drawEnded((round?.round ?? 0) - Number(running));
  }

  /** @param {number} count how many rounds have ended */
  drawEnded(count) {
    byId("results").hidden = count === 0;
    if (count === 0) return;
    const number = this.picked ?? count;
    drawTabs(byId("rounds"), 1, count, number, (picked) => {
      this.picked = picked;
      this.drawRounds();
    });
    const { round, note } = this.source.round(number);
    byId("results-title").replaceChildren(...(round ? roundTitle(round) : [note]));
    byId("outcome").hidden = !round;
    this.shown = number;
    byId("download-code").hidden = !round?.leaderboard?.length;
    if (!round) return;
    drawResults(round, this.source.yardstick(number));
    byId("everyone").hidden = Boolean(round.leaderboard);
    if (!round.leaderboard) drawProgress(byId("ended-games"), round);
  }

  /** @param {object} round */
  async start(round) {
    const before = this.view.round?.round;
    await this.change("POST", "/rounds", round).catch((error) => {
      // Only the answer was lost, if the round has been heard of meanwhile.
      if (this.view.round?.round === before) throw error;
    });
    byId("custom").close();
    byId("running-title").focus();
  }

  async end() {
    const { round, leaderboard } = this.view.round;
    const detail = leaderboard
      ? _("Nobody can hand in after this.")
      : _("Games stop where they are, and the projector shows the results.");
    if (!(await confirmAction(_("End round {number}?", { number: round }), detail, _("End it"))))
      return;
    this.picked = null;
    await this.change("POST", `/rounds/${round}/end`);
    byId("next-title").focus();
  }

  /** @param {string} path below the class's @param {string} ending of the file's name */
  async save(path, ending) {
    const file = await persist(`/classes/${this.id}${path}`, { token: this.token, read: "blob" });
    download(file, `class-${this.view.code}${ending}`);
  }

  /** @param {number} round */
  saveCode(round) {
    return this.save(`/rounds/${round}/code.zip`, `-round-${round}.zip`);
  }

  async delete() {
    const detail = _("Its nicknames, games and results go for good.");
    if (!(await confirmAction(_("Delete this class?"), detail, _("Delete it")))) return;
    await this.ask("DELETE", "");
    forgetClass(this.id);
    location.replace("/class");
  }
}
