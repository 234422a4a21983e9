// @ts-check
/** Running the code in the editor, and showing what comes of it. */

import { gameOf } from "../games/index.js";
import { ENGINE, persist } from "../lib/api.js";
import { byId, el, fillOrHide, setText } from "../lib/dom.js";
import { _, labelled, ngettext, sayPercent } from "../lib/i18n.js";
import { Python } from "./python.js";
import { drawFailure, drawFigures, drawGame, drawSteps } from "./results.js";

const KEPT_OUTPUT = 20_000;

/** @param {object} rules */
export const rulesQuery = (rules) => `?rules=${encodeURIComponent(JSON.stringify(rules))}`;

export class Bench {
  /** @param {{base: string, sizes: Record<string, number>}} files @param {any} editor */
  constructor({ base, sizes }, editor) {
    this.editor = editor;
    this.python = new Python(base, sizes, (state, share) => this.showLoading(state, share));
    this.game = null;
    /** @type {import("./draft.js").Draft | null} */
    this.draft = null;
    /** The last whole run, with the code that it ran. */
    this.last = null;
    /** @type {any[] | null} */
    this.references = null;
    /** @type {Promise<any> | null} */
    this.running = null;
    this.loading = "";
    this.outcome = "";
    this.output = "";
  }

  /** Start afresh. @param {any} game @param {import("./draft.js").Draft} draft */
  choose(game, draft) {
    this.python.stop();
    Object.assign(this, { game, draft, last: null, references: null, outcome: "" });
    this.clear();
    for (const id of ["figures", "one-game"]) fillOrHide(byId(id));
    this.showSteps();
    this.showStatus();
    this.compare();
  }

  /**
   * Play every secret, or one. A run that is under way gives way to it.
   * @param {string} [secret]
   * @returns {Promise<any>} the answer, or null if there is none to show
   */
  async run(secret) {
    while (this.running) {
      this.python.stop();
      await this.running.catch(() => {});
    }
    this.running = this.play(secret).finally(() => {
      this.running = null;
      this.showStatus();
    });
    this.showStatus();
    return this.running;
  }

  /** @param {string} [secret] */
  async play(secret) {
    const [{ game, draft }, source] = [this, this.editor.code];
    this.clear();
    this.outcome = "";
    byId("figures").classList.toggle("stale", source !== this.last?.source);
    const print = (text) => this.print(String(text));
    const all = game.secrets;
    const progress = (some) => this.showProgress(some / all, _("{some} of {all}", { some, all }));
    const request = { source, rules: game.rules, secret };
    const answer = await this.python.run(request, { print, progress });
    if (draft !== this.draft) return null;
    if (answer?.refusal)
      throw new Error(
        labelled(
          _("{code} cannot be the secret", { code: secret }),
          gameOf(game.rules).describeInFull(),
        ),
      );
    if (!answer) {
      this.outcome = _("Stopped. If it was stuck, look for a loop that never ends.");
      return null;
    }
    this.showGame(answer, source, secret === undefined);
    if (secret === undefined) this.showWhole({ ...answer, source });
    return answer;
  }

  clear() {
    this.output = "";
    byId("printed").hidden = true;
    this.editor.markLine(null);
    fillOrHide(byId("failure"));
  }

  /** Drawn at most once a frame, however much is printed. @param {string} text */
  print(text) {
    this.output = (this.output + text).slice(-KEPT_OUTPUT);
    this.frame ??= requestAnimationFrame(() => {
      this.frame = null;
      const cut =
        this.output.length === KEPT_OUTPUT ? [_("[Only the end is kept.]"), ""].join("\n") : "";
      byId("printed").hidden = !this.output;
      byId("output").textContent = cut + this.output;
      byId("output").scrollTop = byId("output").scrollHeight;
    });
  }

  showGame({ report, game }, source, whole) {
    const [failure] = report.failures;
    if (failure) fillOrHide(byId("failure"), drawFailure(failure, this.editor.goTo));
    if (failure && source === this.editor.code) this.editor.markLine(failure.line);
    const which = failure ? _("Not found") : whole ? _("Your longest game") : _("Found");
    fillOrHide(byId("one-game"), game && drawGame(game, this.game.rules, which));
    if (game && whole) /** @type {HTMLInputElement} */ (byId("secret")).value = game.secret;
    this.outcome = failure ? _("It failed.") : "";
    if (failure?.line) this.outcome = _("It failed on line {number}.", { number: failure.line });
  }

  showWhole(run) {
    const { report, marks } = run;
    this.last = run;
    if (report.passed)
      this.outcome = ngettext(
        "Found all {all} secrets in {count} guess.",
        "Found all {all} secrets in {count} guesses.",
        report.total,
        { all: report.secrets },
      );
    else if (report.played === report.secrets) {
      this.outcome = ngettext(
        "Found {some} of {count} secret.",
        "Found {some} of {count} secrets.",
        report.secrets,
        { some: report.solved },
      );
    }
    // A step stays ticked through the slips of working on the next one.
    const met = marks.map((mark) => mark.met);
    if (report.passed) this.draft.keepSteps(met);
    this.showSteps();
    this.showFigures();
    this.compare();
  }

  showSteps() {
    byId("steps").replaceChildren(...drawSteps(this.game.steps, this.draft.steps));
  }

  showFigures() {
    const report = this.last?.report;
    const waiting = !this.references && el("small", {}, _("Knuth’s figures have not come yet."));
    const figures = report?.solved && [drawFigures(report, this.references ?? []), waiting];
    fillOrHide(byId("figures"), figures);
    byId("figures").classList.remove("stale");
  }

  /** Ask for Knuth's figures and the optimum. If that fails, the next run asks again. */
  async compare() {
    const { game } = this;
    if (this.references || this.comparing === game) return;
    this.comparing = game;
    const answer = await persist(`/lab/references${rulesQuery(game.rules)}`, ENGINE).catch(
      () => null,
    );
    if (game !== this.game) return;
    this.comparing = null;
    this.references = answer?.references ?? null;
    this.showFigures();
  }

  /** @param {string} state @param {number} [share] */
  showLoading(state, share) {
    this.loading = state;
    this.showStatus();
    if (share !== undefined) this.showProgress(share, sayPercent(Math.floor(100 * share) / 100));
  }

  showStatus() {
    const idle = this.outcome || this.loading || (this.python.worker ? _("Ready to run.") : "");
    const text = this.running ? this.loading || _("Running…") : idle;
    setText(byId("status"), text);
    byId("stop").setAttribute("aria-disabled", String(!this.running));
    byId("progress").hidden = !this.running && !this.loading;
    byId("progress").removeAttribute("value");
    byId("count").textContent = "";
  }

  /** @param {number} share @param {string} words */
  showProgress(share, words) {
    byId("progress").setAttribute("value", String(share));
    byId("count").textContent = words;
  }
}
