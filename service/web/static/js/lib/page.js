// What the server told this page, and words and figures in its language.

export const page = JSON.parse(document.body.dataset.page ?? "");
export const language = document.documentElement.lang.slice(0, 2);

export const t = (en, zh) => (language === "zh" ? zh : en);

export const signed = (points) => (points > 0 ? `+${points}` : String(points).replace("-", "−"));

const dates = new Intl.DateTimeFormat(t("en-GB", "zh-CN"), {
  dateStyle: "medium",
  timeStyle: "short",
});
export const when = (moment) => dates.format(new Date(moment));

const days = new Intl.DateTimeFormat(t("en-GB", "zh-CN"), { dateStyle: "medium" });
/** A day of play, which is the same in every zone. */
export const day = (date) => days.format(new Date(`${date}T12:00`));

/** A downloaded file holds its pictures itself. */
export const assetUrl = (name) =>
  page.isFile ? "" : new URL(`../../${name}`, import.meta.url).pathname;
