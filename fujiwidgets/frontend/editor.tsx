// The lesson editor, for the slim Voila page.

import type { Model } from "./host/channel";
import { LessonEditor } from "./screens/editing/LessonEditor";
import widget from "./widget";

export default {
  render: ({ model, el }: { model: Model; el: HTMLElement }) =>
    widget.render({ model, el, ExtraScreen: LessonEditor }),
};
