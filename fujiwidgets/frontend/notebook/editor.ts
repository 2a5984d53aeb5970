// The lesson editor's bundle.

import { LessonEditor } from "../screens/editing/LessonEditor";
import { renderInNotebook } from "./render";
import type { FrontEnd } from "./types";

export default { render: (placement) => renderInNotebook(placement, LessonEditor) } satisfies FrontEnd;
