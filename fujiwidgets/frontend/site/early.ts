// Picks the view to draw before Python is up, from those that the export prepared.

import { homeWords } from "../screens/course/words";
import { type Acquaintance, EMBED_PREFIX, type ScreenView, type SitePlan, type WaitingView } from "../wire";

export interface SplashView extends WaitingView {
  title: string;
}

/** The page that an address names, such as `flush/winning`. Any other spelling of it waits for Python. */
export function pageAt(address: string): string {
  const page = address.slice(address.startsWith(EMBED_PREFIX) ? EMBED_PREFIX.length : 0);
  try {
    return decodeURIComponent(page);
  } catch {
    return page;
  }
}

/** With no `learner`, somebody has worked here and nothing more is known. */
export function earlyView(plan: SitePlan, address: string, learner: Acquaintance | null): ScreenView {
  const { home, firstSteps } = plan;
  const page = pageAt(address);
  const cards = home.units.flatMap(({ lessons }) => lessons);
  const cardAt = (wanted: string) => cards.find((card) => card.address === wanted);
  const unit = home.units.find(({ name }) => name === page);
  const unknown = learner?.isNew ? {} : { isProgressUnknown: true, next: null };
  if (unit)
    return { screen: "unit", address: page, inCourse: true, unit, next: unit.lessons[0] ?? null, ...unknown };
  if (!address) {
    const assigned = learner?.homework.flatMap((set) => cardAt(set) ?? []) ?? [];
    return { ...home, address, inCourse: true, assigned, begun: !learner?.isNew, ...unknown };
  }
  const inCourse = !address.startsWith(EMBED_PREFIX);
  const surroundings = { address: inCourse ? page : EMBED_PREFIX + page, inCourse };
  const card = cardAt(page);
  const first = card && learner && !learner.begun.includes(page) && firstSteps[page];
  if (first) return { ...first.view, ...surroundings };
  const title = card?.title ?? homeWords.kicker;
  const splash: SplashView = { screen: "waiting", title, message: card?.objective ?? homeWords.title };
  return { ...splash, address, inCourse };
}
