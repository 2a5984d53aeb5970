// The bundle of every widget but the lesson editor.

import { renderInNotebook } from "./render";
import type { FrontEnd } from "./types";

export default { render: (placement) => renderInNotebook(placement) } satisfies FrontEnd;
