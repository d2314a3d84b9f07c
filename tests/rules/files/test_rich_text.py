"""What was read out keeps its Markdown in a chronicle, and runs nothing."""

import pytest
from markdown_it import MarkdownIt

from rules.events import Event, Topic
from rules.files.chronicle import Chapter, Chronicle, markdown, page


def chronicle(text):
    chapter = Chapter("A quest")
    chapter.tell(Event(text=text, topic=Topic.TALE), day=1)
    return Chronicle("Tales", "", [chapter], {})


@pytest.mark.parametrize(
    ("typed", "html"),
    [
        ("## The ford", "<h4>The ford</h4>"),
        ("- salt\n- bread", "<ul>\n<li>salt</li>\n<li>bread</li>\n</ul>"),
        ("It is ||*her* son||.", '<span class="spoiler" tabindex="0"><em>her</em> son</span>.'),
        ("~~never~~", "<s>never</s>"),
        ("a || b", "a || b"),
        (r"\|\|plain\|\|", "||plain||"),
        ("||<script>||", "&lt;script&gt;</span>"),
        ("[map](https://example.com)", '<a href="https://example.com">map</a>'),
    ],
)
def test_the_page_shows_discords_markdown(typed, html):
    assert html in page.write(chronicle(typed))


@pytest.mark.parametrize(
    "typed",
    [
        "[go](javascript:alert(1))",
        "[go]( JavaScript:alert(1))",
        "[go](&#106;avascript:alert(1))",
        "[go]\n\n[go]: javascript:alert(1)",
        "<javascript:alert(1)>",
        "[go](data:text/html,x)",
    ],
)
def test_no_link_leads_to_anything_but_a_web_page(typed):
    trusting = MarkdownIt()
    trusting.validateLink = lambda _: True
    assert "<a " not in trusting.render(markdown.write(chronicle(typed)))
    assert "<a " not in page.write(chronicle(typed))
