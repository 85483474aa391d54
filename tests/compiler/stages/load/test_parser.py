import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from railwright.diagnostics import Report, Source
from railwright.diagnostics.render import as_text
from railwright.stages.load import load_file, parse


def plain(node):
    if isinstance(node.value, list):
        return [plain(item) for item in node.value]
    return node.value if isinstance(node.value, str) else {key: plain(child) for key, child in node.value.items()}


def parsed(text):
    report = Report()
    return parse(text if isinstance(text, bytes) else text.encode(), Source("a.yaml"), report), report.diagnostics


def test_nothing_is_given_a_type():
    node, found = parsed("on: NO\n057: 1:30\nnull: [1e3, 0x10, 2001-01-01]\n")
    assert (plain(node), found) == ({"on": "NO", "057": "1:30", "null": ["1e3", "0x10", "2001-01-01"]}, [])


def test_anchors_and_merge_keys():
    node, _ = parsed("a: &x {p: 1, q: 2}\nb: {<<: *x, q: 3}\n")
    assert plain(node)["b"] == {"p": "1", "q": "3"}


@pytest.mark.parametrize(
    ("text", "code", "line", "words"),
    [
        ("a: 1\n4: 1\n'4': 2", "duplicate-key", 3, "twice"),
        ("a:\n\tb: 1", "indentation", 2, "tab"),
        ("a: 1\n\t# fine\n\tb: 2", "indentation", 3, "tab"),
        ("a: [1,\n  \t2]\nb: c: d", "syntax", 3, "second colon"),
        ("a: 1\nb: &Co Railway", "needs-quotes", 2, "just 'Railway'"),
        ("a: [x, &W Line]", "needs-quotes", 1, "&W"),
        ("&Co Railway: 1", "needs-quotes", 1, "&Co"),
        ("a: Göteborg #2", "needs-quotes", 1, "just 'Göteborg'"),
        ("a:\n\xa0\xa0b: 1", "indentation", 2, "non-breaking space"),
        ("a:\xa01\nb: 2", "odd-character", 1, "non-breaking space"),
        ("a: 1\nb: Göteborg".encode("cp1252"), "encoding", 2, "Windows-1252"),
        ("a: GÃ¶teborg", "encoding", 1, "Windows-1252"),
        ("a: “x”", "smart-quotes", 1, "curly"),
        ("a: {b: 12,5}", "needs-quotes", 1, "comma"),
        ("a: {add: max(a, b)}", "needs-quotes", 1, "max(a, b)"),
        ("a: #ff0000", "needs-quotes", 1, "comment"),
        ("a: {b: #ff0000}\nc: 1", "needs-quotes", 1, "comment"),
        ("a: 1\nb: {c: 1\nd: 2", "syntax", 2, "not closed"),
        ('a: "x\nb: 2', "syntax", 1, "never closed"),
        ("a: b: c", "syntax", 1, "second colon"),
        ("```yaml\na: 1\n```", "syntax", 1, "Markdown"),
        ("a: 1\n---\nb: 2", "unsupported-yaml", 3, "second document"),
        ("a: !!python/name:os.getcwd", "unsupported-yaml", 1, "tag"),
        ("a: &a [*a]", "syntax", 1, "*a"),
        (b"{\\rtf1 a: 1}", "encoding", 1, "rich text"),
        pytest.param("a: " + "[" * 100_000, "too-big", 1, "50 deep", id="depth"),
        pytest.param("a: [" + "1," * 200_001 + "]", "too-big", 1, "200,000", id="nodes"),
    ],
)
def test_a_mistake_is_named_once(text, code, line, words):
    (found,) = parsed(text)[1]
    assert (found.code, found.place.line) == (code, line)
    assert words in found.message
    assert found.hint


def test_what_a_merge_key_brings_in_goes_where_it_is_written():
    node, _ = parsed("a: 1\n<<: [{b: 2, a: 0, d: 0}, {c: 3, b: 0}]\nd: 4\ne: 5")
    assert list(plain(node).items()) == list(zip("abdce", "12435", strict=True))


@pytest.mark.parametrize(
    ("text", "data"),
    [
        ("a: 1\n\t# note\n  \t\t# note\nb: 2", {"a": "1", "b": "2"}),
        ("a: |\n  x\n\t\t# note\nb: 2", {"a": "x\n", "b": "2"}),
        ("a: &name Ashby\nb: *name\nc: &spare 80", {"a": "Ashby", "b": "Ashby", "c": "80"}),
        ("a: |\n  x\n  \ty", {"a": "x\n\ty\n"}),
        pytest.param(
            "a: [1,\n  \t2]",
            {"a": ["1", "2"]},
            marks=pytest.mark.skipif(not yaml.__with_libyaml__, reason="only libyaml takes a tab between items"),
        ),
    ],
)
def test_valid_yaml_is_read_without_remark(text, data):
    node, found = parsed(text)
    assert (plain(node), found) == (data, [])


def test_aliases_count_in_full():
    lines = ["a0: &a0 [x, x]", *(f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]" for n in range(1, 30))]
    node, found = parsed("\n".join(lines))
    assert (node, [each.code for each in found]) == (None, ["too-big"])


def test_a_large_file_is_not_read(tmp_path):
    (tmp_path / "a.yaml").write_text("#" * (2 * 1024 * 1024 + 1))
    report = Report()
    assert load_file(tmp_path / "a.yaml", Source("a.yaml"), report) is None
    assert "2 MB" in report.diagnostics[0].message


_WORDS = st.text("abcÖ019 :#,{}[]'\"-", max_size=8).filter(lambda word: word == word.strip())


@given(
    st.dictionaries(
        _WORDS,
        st.recursive(_WORDS, lambda inner: st.lists(inner) | st.dictionaries(_WORDS, inner), max_leaves=5),
        max_size=4,
    )
)
def test_reads_what_a_yaml_writer_wrote(data):
    node, found = parsed(yaml.safe_dump(data, allow_unicode=True))
    assert (plain(node), found) == (data, [])


@given(st.binary(max_size=40) | st.text("a1 :-\n\t[]{},'\"#&*!|>?%\\\xa0“", max_size=30))
def test_any_input_gives_a_tree_or_an_error(data):
    node, found = parsed(data)
    assert node is not None or found[-1].severity == "error"
    assert all("a.yaml:" in as_text(each) for each in found)
