import pytest

from fujiwidgets.cli import main
from fujiwidgets.hosting.settings import read_embedder, read_public_url


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("https://Demo.Example.org", ("https://demo.example.org", "/")),
        (" https://demo.example.org:443/Games/v1.2 ", ("https://demo.example.org", "/Games/v1.2/")),
        ("http://[::1]:8000/a/", ("http://[::1]:8000", "/a/")),
    ],
)
def test_a_public_url_is_read_as_a_browser_would_write_it(typed, read):
    assert read_public_url(typed) == read


def test_any_page_of_a_site_names_it_as_an_embedder():
    assert read_embedder("https://*.school.example/course/view.php?id=3") == "https://*.school.example"


@pytest.mark.parametrize(
    ("option", "value"),
    [
        *(
            ("--public-url", url)
            for url in ("demo.example.org", "https://a/b?c", "https://a/../b", "https://*.a")
        ),
        *(("--embed-in", site) for site in ("*", "https://a; script-src *", "https://a\nX: y", "school")),
        *(("--idle-minutes", minutes) for minutes in ("0", "nan", "-1", "1e9")),
    ],
)
def test_a_bad_option_is_named(option, value, capsys):
    assert main(["serve", "--port=0", f"{option}={value}"]) == 1
    assert capsys.readouterr().err.startswith(f"{option} must be")


def test_a_class_takes_no_option_of_a_demo(capsys, tmp_path):
    assert main(["serve", "--class=7B", f"--data={tmp_path}", "--visitors=3"]) == 1
    assert "not for a class" in capsys.readouterr().err
