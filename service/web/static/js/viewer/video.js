// The link from a step to its moment in the match's video, and the form for the video's address.
import { api } from "../lib/api.js";
import { h, icon } from "../lib/dom.js";
import { dialog } from "../lib/feedback.js";
import { field, number, text } from "../lib/forms.js";
import { t } from "../lib/page.js";
import { MATCH } from "../table/match.js";

function clock(time) {
  const [hours, minutes, seconds] = [time / 3600, (time / 60) % 60, time % 60].map(Math.floor);
  const parts = hours ? [hours, minutes, seconds] : [minutes, seconds];
  return parts.map((part, at) => String(part).padStart(at ? 2 : 1, "0")).join(":");
}

/** Without the video's address, the time alone still finds the place in one's own copy. */
export function videoLink({ video, video_url: href, event }) {
  const time = video ?? event.video;
  if (time === undefined) return null;
  const words = t(`Video ${clock(time)}`, `录像 ${clock(time)}`);
  return href
    ? h("a", { href, target: "_blank", rel: "noopener" }, icon("play"), words)
    : h("span.muted", words);
}

export function askForVideo({ recording }) {
  const url = text("url", recording?.url, { type: "url", maxlength: 1000 });
  const offset = number("offset", recording?.offset ?? 0, { min: null, step: "any" });
  return dialog({
    title: t("The match's video", "本场录像"),
    body: [
      field(
        t("Address", "网址"),
        url,
        t(
          "Bilibili, YouTube or a video file; empty for none. It stays in the record, for anyone who may read the match.",
          "哔哩哔哩、YouTube 或视频文件的网址，留空表示没有。网址会留在记录中，能查看本场的人都能看到。",
        ),
      ),
      field(t("Seconds to add to the record's times", "在记录的时间上加几秒"), offset),
    ],
    action: t("Save", "保存"),
    submit: () =>
      api.put(`${MATCH}/video`, { url: url.value || null, offset: Number(offset.value) }),
  });
}
