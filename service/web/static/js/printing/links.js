// Personal sign-in links: one on the screen, or many on paper.
import { h } from "../lib/dom.js";
import { dialog } from "../lib/feedback.js";
import { field } from "../lib/forms.js";
import { t } from "../lib/page.js";
import { hint } from "../lib/parts.js";
import { addressChooser } from "./address.js";
import { codeSet, linkAt } from "./codes.js";
import { previewWithCodes } from "./preview.js";

export async function showLink(name, token, isForProgram = false) {
  const codes = codeSet();
  const frame = codes.place(token, name);
  const link = h("input", { readonly: true, onfocus: () => link.select() });
  const bare = h("input", { readonly: true, value: token, onfocus: () => bare.select() });
  const chooser = await addressChooser((address) => {
    link.value = linkAt(address, token);
    return codes.draw(address);
  });
  await dialog({
    title: name,
    body: [
      h("div.lone-code", frame),
      field(t("Sign-in link", "登录链接"), link),
      isForProgram && field(t("Token for a program", "供程序使用的令牌"), bare),
      hint(
        t(
          "It is shown this once, and signs in whoever has it.",
          "链接只显示这一次，拿到它的人都能登录。",
        ),
      ),
      chooser,
    ],
  });
}

export function showSlips(title, links) {
  const codes = codeSet();
  const slip = ({ token, name }) =>
    h(
      "figure",
      codes.place(token, name),
      h(
        "figcaption",
        h("b", name),
        h("span", title),
        h("span", t("Scan for your table and results", "扫码查看座位和成绩")),
      ),
    );
  const page = h("article.paper.slips", links.map(slip));
  return previewWithCodes(t("Players' links", "选手链接"), page, codes);
}
