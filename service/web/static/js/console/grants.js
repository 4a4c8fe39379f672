// The links that have been given out: making one, listing them, and revoking one.
import { api } from "../lib/api.js";
import { badge, h } from "../lib/dom.js";
import { dialog, showProblem } from "../lib/feedback.js";
import { field, select, text, valuesOf } from "../lib/forms.js";
import { page, t, when } from "../lib/page.js";
import { action, dataTable, hint } from "../lib/parts.js";
import { refill } from "../lib/redraw.js";
import { roleName } from "../lib/words.js";
import { showLink } from "../printing/links.js";

const choices = (roles) => roles.map((role) => [role, roleName(role)]);
const nameOf = ({ label, role }) => label || roleName(role);

/** Links are made for `roles` and listed for `listed`, within `scope`. */
export function grantsCard({ title, meaning, roles, listed, scope }) {
  const list = h("div.stack.tight");
  const filter = select(null, choices(listed), listed[0], {
    "aria-label": t("Show links of", "按身份查看"),
    onchange: () => load().catch(showProblem),
  });
  let grants = [];

  async function create() {
    const issued = await dialog({
      title: t("New link", "新建登录链接"),
      body: [
        field(
          t("Whose it is", "给谁使用"),
          text("label", null, { required: true }),
          t(
            "The name goes on the record of whatever they do.",
            "此人的每项操作都会记在这个名字下。",
          ),
        ),
        field(t("Role", "身份"), select("role", choices(roles))),
      ],
      action: t("Make the link", "生成链接"),
      submit: (form) => {
        const { role, label } = valuesOf(form);
        return api.post("/tokens", { role, label, tournament_id: scope.tournament_id });
      },
    });
    if (!issued) return;
    filter.value = issued.role;
    await Promise.all([
      load(),
      showLink(
        `${roleName(issued.role)} · ${issued.label}`,
        issued.token,
        issued.role === "spectator",
      ),
    ]);
  }

  const revoke = (grant) =>
    dialog({
      title: t(`Revoke the link of ${nameOf(grant)}`, `撤销${nameOf(grant)}的链接`),
      body: h(
        "p",
        grant.author === page.caller.author
          ? t(
              "This is your own link. You will be signed out.",
              "这是你自己的链接，撤销后你将被退出登录。",
            )
          : t(
              "It stops working at once. What was done with it stays.",
              "链接立即失效，已做的操作保留。",
            ),
      ),
      action: t("Revoke", "撤销"),
      danger: true,
      submit: () => api.delete(`/tokens/${grant.id}`).then(() => load()),
    });

  const control = (grant) =>
    grant.revoked
      ? badge(t("Revoked", "已撤销"))
      : action(t("Revoke", "撤销"), () => revoke(grant), ".small.quiet", {
          "aria-label": `${t("Revoke", "撤销")} ${nameOf(grant)}`,
        });

  const whose = ({
    label,
    role,
    suspended,
    revoked,
    tournament_id: tournament,
    match_id: match,
  }) => [
    nameOf({ label, role }),
    suspended &&
      !revoked &&
      h("a.under", { href: "/links/review" }, t("Waits for your review", "等待复核")),
    !scope.tournament_id &&
      (tournament || match) &&
      h(
        "a.under",
        { href: match ? `/matches/${match}` : `/tournaments/${tournament}` },
        match ? t("One match only", "仅限一场对局") : t("One tournament only", "仅限一项赛事"),
      ),
  ];

  async function load(cursor) {
    const { tokens, next } = await api.get("/tokens", { ...scope, role: filter.value, cursor });
    grants = cursor ? [...grants, ...tokens] : tokens;
    refill(
      list,
      grants.length === 0
        ? h("p.empty", t("None yet.", "还没有。"))
        : dataTable(
            title,
            [
              [t("Whose", "使用者"), whose],
              [t("Made", "生成时间"), (grant) => when(grant.created), "muted small"],
              [h("span.unseen", t("Actions", "操作")), control, "controls"],
            ],
            grants,
          ),
      next && action(t("More", "更多"), () => load(next), ".small"),
    );
  }

  load().catch(showProblem);
  const element = h(
    "section.card.stack",
    h("div.row", h("h2.grow", title), filter, action(t("New link", "新建链接"), create)),
    hint(meaning),
    list,
  );
  return { element, load };
}
