// Fields that are drawn again whenever the choices above them change.
import { fill, h } from "../lib/dom.js";

/** `fieldsFor` gets each control's value, and gives `{body, read}`, as this does. */
export function depending(controls, fieldsFor) {
  const slot = h("div.stack.tight");
  let fields;
  const update = () => {
    fields = fieldsFor(...controls.map((control) => control.read()));
    fill(slot, fields.body);
  };
  controls.forEach((control) => control.addEventListener("input", update));
  update();
  return { body: [controls, slot], read: () => fields.read() };
}
