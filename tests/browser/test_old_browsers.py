"""A browser that is too old gets a sentence, and the bundles ask for nothing that the oldest lack."""

import json
import re

import pytest
from playwright.sync_api import expect

from fujiwidgets.cli import main
from fujiwidgets.resources import BROWSER_CHECK, PACKAGE
from tests.paths import ROOT
from tests.servers import file_server, serving

OLDEST = json.loads((PACKAGE / "frontend" / "support" / "oldest.json").read_text(encoding="utf-8"))
TOO_OLD = "This browser is too old for the course: please use Safari or iOS 16"
OLD_BROWSERS = {
    "Safari 15": "CSS.supports = (what) => !what.includes('container')",
    "Firefox 115": "CSS.supports = (what) => !what.includes(':has')",
    "Internet Explorer": "window.CSS = undefined",
}
# esbuild lowers syntax to the oldest browsers, but not these.
TOO_NEW = {
    "css": r"color-mix\(|light-dark\(|okl(ch|ab)\(|\(from |subgrid|\d(r?lh|[dsl]v[whib])\b(?!\)\{|\}\})"
    r"|\b(sin|cos|tan|round|mod|abs|sign|pow|sqrt)\(|child\([^)]* of |@(scope|starting-style|property)"
    r"|@container[^{]*style\(|:(popover-open|user-invalid|dir\()|anchor-name|&",
    "js": r"\.(toSorted|toReversed|toSpliced|groupBy|withResolvers|fromAsync|showPopover|checkVisibility"
    r"|isSubsetOf|canParse|randomUUID|startViewTransition)\(|\(\?<[=!]|CompressionStream|popovertarget",
}


@pytest.fixture(scope="module")
def pages(server, tmp_path_factory):
    folder = tmp_path_factory.mktemp("pages")
    assert main(["export", str(folder / "site")]) == 0
    with serving("--class", "7B", "--data", folder / "data") as room, file_server(folder / "site") as site:
        yield {"voila": server.url, "class": room.url, "site": site.url}


def says_only_that_it_is_too_old(page):
    expect(page.get_by_role("alert")).to_contain_text(TOO_OLD)
    assert page.locator("body").inner_text().strip() == page.get_by_role("alert").inner_text()


@pytest.mark.parametrize(("host", "old"), [*zip(("voila", "class", "site"), OLD_BROWSERS, strict=True)])
def test_a_browser_that_lacks_a_feature_gets_a_sentence(visit, pages, host, old):
    says_only_that_it_is_too_old(visit(pages[host], script=OLD_BROWSERS[old], settle=False).page)


@pytest.mark.parametrize(
    ("host", "script"),
    [("voila", "page.js"), ("class", "class.js"), ("site", "site-"), ("site", "pyodide.")],
)
def test_so_does_one_that_cannot_parse_a_script(browser, pages, host, script):
    with browser.new_context(service_workers="block") as context:
        context.route(
            re.compile(rf"/{re.escape(script)}[^/]*$(?<!\.css)"),
            lambda route: route.fulfill(
                body="a ¿= b", content_type="text/javascript", headers={"Access-Control-Allow-Origin": "*"}
            ),
        )
        page = context.new_page()
        page.goto(pages[host])
        says_only_that_it_is_too_old(page)


def test_a_notebooks_widget_says_it_in_its_own_place(visit):
    page = visit(
        "data:text/html,<h1>My notes</h1><div></div>", script=OLD_BROWSERS["Safari 15"], settle=False
    ).page
    page.evaluate(
        """async source => {
            const widget = await import(`data:text/javascript,${encodeURIComponent(source)}`);
            const model = { get: () => ({ screen: "still" }) };
            widget.default.render({ model, el: document.querySelector("div") });
        }""",
        (PACKAGE / "widgets" / "static" / "widget.js").read_text(encoding="utf-8"),
    )
    expect(page.locator("body")).to_contain_text(f"My notes{TOO_OLD}")


def test_the_check_itself_has_no_modern_syntax():
    assert not re.findall(
        r"=>|`|\?\.|\?\?|\b(?:let|const|class)\b", BROWSER_CHECK.read_text(encoding="utf-8")
    )


@pytest.mark.parametrize("kind", TOO_NEW)
def test_no_bundle_uses_what_the_oldest_browsers_lack(kind):
    bundles = [path for path in PACKAGE.rglob(f"*.{kind}") if "frontend" not in path.parts]
    assert len(bundles) >= 4
    found = {
        f"{path.name}: {use.string[max(0, use.start() - 40) : use.end() + 20]}"
        for path in bundles
        for use in re.finditer(TOO_NEW[kind], path.read_text(encoding="utf-8"))
    }
    assert not found


@pytest.mark.parametrize("page", ["README.md", "docs/contributing.md"])
def test_the_docs_name_the_oldest_browsers(page):
    text = " ".join((ROOT / page).read_text(encoding="utf-8").split())
    assert [name for name, version in OLDEST.items() if f"{name} {version}" not in text] == []
