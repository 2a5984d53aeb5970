// The Homework tab: things to print, a link to the school's site, and what is handed in.

import { useRef, useState } from "preact/hooks";
import { useShell } from "../../context";
import { download } from "../../host/files";
import { Button } from "../../parts/controls/buttons";
import { Emblem } from "../../screens/course/parts";
import { Copyable } from "../../screens/table/Share";
import type { Download } from "../../wire";
import { Field, Menu } from "./Field";
import { HandIns } from "./HandIns";
import { LessonOptions, SomeLessons } from "./LessonChoices";
import { Overlay } from "./Overlay";
import type { TabProps } from "./props";
import { homeworkWords } from "./words";

const say = homeworkWords;

const SHEET_SIZES = [4, 6, 8, 12, 20];

export function Homework({ view, nameOf }: TabProps) {
  const { paper } = useShell().channel.state;
  return (
    <div class="fw-page fw-homework-tab">
      <OnPaper view={view} nameOf={nameOf} />
      <AtHome view={view} nameOf={nameOf} />
      <HandIns view={view} nameOf={nameOf} />
      {paper && <PaperPreview paper={paper} />}
    </div>
  );
}

function OnPaper({ view: { lessons = [] } }: TabProps) {
  const { channel, games } = useShell();
  const offered = lessons.filter(({ hasWorksheet }) => hasWorksheet);
  const practised = Object.entries(games).filter(([, { activities }]) => activities.includes("practice"));
  const [topic, setTopic] = useState(
    offered.find(({ assigned }) => assigned)?.address ?? practised[0]?.[0] ?? "",
  );
  const [count, setCount] = useState(6);
  return (
    <section class="fw-box">
      <h2>{say.paper}</h2>
      <Menu label={say.topic} value={topic} onChoose={setTopic}>
        {practised.map(([game, { title }]) => (
          <option key={game} value={game}>
            {say.allOf(title)}
          </option>
        ))}
        <LessonOptions lessons={offered} />
      </Menu>
      <div class="fw-actions fw-form-row">
        <Menu label={say.positions} value={count} onChoose={(value) => setCount(Number(value))}>
          {SHEET_SIZES.map((size) => (
            <option key={size} value={size}>
              {size}
            </option>
          ))}
        </Menu>
        <Button
          label={say.makeWorksheet}
          icon="print"
          onPress={() => channel.send("worksheet", { topic, count })}
        />
      </div>
      <p class="fw-aside">{say.worksheetNote}</p>
      <h3>{say.cards}</h3>
      <div class="fw-rule-cards">
        {Object.entries(games).map(([game, { title }]) => (
          <button
            key={game}
            type="button"
            title={say.card(title)}
            onClick={() => channel.send("rule_card", { game })}
          >
            <Emblem game={game} />
            <b translate={false}>{title}</b>
          </button>
        ))}
      </div>
    </section>
  );
}

function PaperPreview({ paper }: { paper: Download }) {
  const { channel } = useShell();
  const frame = useRef<HTMLIFrameElement>(null);
  return (
    <Overlay title={say.preview} onClose={() => channel.closePaper()}>
      <iframe class="fw-paper" ref={frame} title={say.preview} srcdoc={paper.text} />
      <div class="fw-overlay-body fw-actions">
        <Button label={say.save} icon="save" onPress={() => download(paper)} />
        <Button
          label={say.print}
          icon="print"
          look="primary"
          onPress={() => frame.current?.contentWindow?.print()}
        />
      </div>
    </Overlay>
  );
}

/** By class, the lessons that were chosen for the link, so that a look at another tab does not undo that. */
const homeworkOf = new Map<string, string[]>();

function AtHome({ view: { id, lessons = [], site = "" } }: TabProps) {
  const { channel } = useShell();
  const [typed, setTyped] = useState<string | null>(null);
  const [chosen, setChosen] = useState(
    homeworkOf.get(id) ?? lessons.filter(({ assigned }) => assigned).map(({ address }) => address),
  );
  const choose = (addresses: string[]) => {
    homeworkOf.set(id, addresses);
    setChosen(addresses);
  };
  const keep = (event: Event) => {
    event.preventDefault();
    if (typed !== null) channel.send("set_site", { address: typed });
  };
  const link = `${site}#homework?lessons=${chosen.map(encodeURI).join(",")}`;
  return (
    <section class="fw-box">
      <h2>{say.online}</h2>
      <Button label={say.download} icon="save" onPress={() => channel.send("download_site")} />
      <p class="fw-aside">{say.downloadNote}</p>
      <form class="fw-actions fw-form-row" onSubmit={keep}>
        <Field label={say.site} placeholder={say.siteExample} value={typed ?? site} onType={setTyped} />
        <button type="submit" class="fw-button">
          {say.keep}
        </button>
      </form>
      <h3>{say.lessons}</h3>
      <SomeLessons lessons={lessons} chosen={chosen} onChange={choose} />
      <div class="fw-note fw-hint fw-share">
        {!site ? (
          <p>{say.needsSite}</p>
        ) : chosen.length ? (
          <Copyable key={link} what={say.link} text={link} />
        ) : (
          <p>{say.needsLessons}</p>
        )}
      </div>
    </section>
  );
}
