// Shows what will be printed in place of the page, which waits underneath.
import { $, h, icon } from "../lib/dom.js";
import { t } from "../lib/page.js";
import { addressChooser } from "./address.js";

/** Gives the bar above the pages, and the button that prints. */
export function preview(title, pages) {
  const [main, opener] = [$("#main"), $(":focus")];
  const close = () => {
    removeEventListener("hashchange", close);
    element.remove();
    main.hidden = false;
    opener?.focus();
  };
  const printing = h(
    "button.primary",
    { id: "print", onclick: () => print() },
    icon("print"),
    t("Print", "打印"),
  );
  const heading = h("h1.grow", { tabindex: -1 }, title);
  const bar = h(
    "div.card.stack.tight.no-print",
    h(
      "div.row",
      h("button", { onclick: close }, icon("previous"), t("Back", "返回")),
      heading,
      printing,
    ),
  );
  const element = h("main.preview", bar, pages);
  addEventListener("hashchange", close);
  main.hidden = true;
  main.after(element);
  scrollTo(0, 0);
  heading.focus();
  return { bar, printing };
}

/** For pages with QR codes, which cannot be printed until all of `codes` are drawn. */
export async function previewWithCodes(title, pages, codes) {
  const { bar, printing } = preview(title, pages);
  let drawing = 0;
  printing.disabled = true;
  bar.append(
    await addressChooser(async (address) => {
      const own = (drawing += 1);
      printing.disabled = true;
      await codes.draw(address);
      printing.disabled = own !== drawing;
    }),
  );
}
