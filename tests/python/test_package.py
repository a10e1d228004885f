import json
import os
import pickle
import re
import signal
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import count, islice
from pathlib import Path

import pytest
import rimando

STORY = "Anna Rossi incontrò Luca. Gli sorrise, e lui la salutò."
CONFIGS = Path(__file__).parents[2] / "configs"


def chains(document):
    return [[mention.text for mention in entity.mentions] for entity in document]


def test_entities_have_names_and_mentions_their_properties(italian):
    document = italian("Anna entrò. Sorrideva.")
    (anna,) = document.entities
    assert (anna.name, anna.type) == ("Anna", "person")
    name, zero = anna.mentions
    assert (name.kind, name.gender, name.number, name.sentence) == (
        "name",
        "feminine",
        "singular",
        0,
    )
    assert (zero.start, zero.end, zero.kind, zero.head.text) == (12, 21, "zero", "Sorrideva")
    assert 0.5 < zero.confidence <= 1
    assert document.resolved == "Anna entrò. Anna sorrideva."
    assert document.edits == (rimando.Edit(12, 21, "Sorrideva", "Anna sorrideva"),)


@pytest.mark.parametrize(
    "opening", ["😀👩‍👩‍👧 ", "\ufeff", "a\0b. ", "\ud83d. ", "Perche\u0301?\r\n\r\n"]
)
def test_offsets_slice_the_python_string(italian, opening):
    text = opening + "Anna entrò. Sorrideva."
    document = italian(text)
    assert document.text == text
    assert [text[m.start : m.end] for m in document[-1].mentions][-2:] == ["Anna", "Sorrideva"]
    assert document.resolved == opening + "Anna entrò. Anna sorrideva."


def test_it_gives_what_the_command_gives(italian):
    printed = subprocess.run(
        [Path(sys.executable).parent / "rimando", "resolve", "--edits"],
        input=json.dumps({"id": "a", "text": STORY}),
        capture_output=True,
        check=True,
        text=True,
    )
    assert italian(STORY, id="a").json == printed.stdout


def test_a_batch_keeps_its_order_and_reads_a_generator_lazily(italian):
    texts = [STORY, "", "Piove.", rimando.Request("Anna entrò. Sorrideva.", id="own")]
    documents = list(italian.pipe(texts, batch_size=3))
    assert [document.id for document in documents] == ["0", "1", "2", "own"]
    assert documents[0] == italian(STORY)
    assert chains(documents[1]) == []

    numbers = count()
    endless = (f"Anna ha {number} anni." for number in numbers)
    assert len(list(islice(italian.pipe(endless, batch_size=4), 6))) == 6
    assert next(numbers) == 8


def test_given_words_are_kept_whole(italian):
    words = [["Anna", "vide", "Luca", "."], ["Voleva", "salutarlo", "."]]
    document = italian(words=words)
    assert document.text == "Anna vide Luca . Voleva salutarlo ."
    assert [[m.words for m in entity.mentions] for entity in document] == [
        [range(1), range(4, 5)],
        [range(2, 3), range(5, 6)],
    ]
    assert json.loads(document.to("jsonlines"))["sentences"] == words
    assert italian(words=map(iter, words)) == document
    spaced = italian("Anna vide Luca. Voleva salutarlo.", words=words)
    assert chains(spaced) == [["Anna", "Voleva"], ["Luca", "salutarlo"]]


def test_given_mentions_are_linked_and_no_others_are_found(italian):
    assert chains(italian(STORY, mentions=[(20, 24), (41, 44)])) == [["Luca", "lui"]]
    assert chains(italian(STORY, mentions=[])) == []
    words = ["Anna", "entrò", "perché", "aveva", "freddo", "."]
    (anna,) = italian(words=words, mentions=[(0, 1), (3, 4, "zero")])
    assert [(m.text, m.kind) for m in anna.mentions] == [("Anna", "name"), ("aveva", "zero")]


def test_known_entities_steer_and_name(italian, tmp_path):
    text = "Il Griso tornò tardi. Don Rodrigo aspettava il bravo."
    known = [rimando.KnownEntity("il Griso", aliases=["il bravo"], gender="masculine")]
    file = tmp_path / "known: all.yaml"
    file.write_text("- {name: il Griso, aliases: [il bravo]}")
    assert chains(italian(text)) == []
    for document in (
        italian(text, known=known),
        rimando.load(known=known)(text),
        rimando.load(known=file)(text),
    ):
        assert chains(document) == [["Il Griso", "il bravo"]]
        assert document[0].name == "il Griso"


def test_mistakes_are_exceptions(italian):
    with pytest.raises(rimando.ConfigError, match="it-fast"):
        rimando.load("it-fats")
    with pytest.raises(rimando.ConfigError, match="singletons"):
        rimando.load(settings={"singleton": True})
    with pytest.raises(rimando.Error, match="both"):
        italian(STORY, known=[{"name": "A B", "aliases": ["B"]}, {"name": "C B", "aliases": ["B"]}])
    with pytest.raises(TypeError, match="bytes"):
        italian(b"Anna")
    with pytest.raises(TypeError):
        italian.pipe(STORY)
    with pytest.raises(ValueError, match="Marta"):
        italian(STORY, words=["Anna", "Marta"])
    with pytest.raises(ValueError, match="exclusive"):
        italian(STORY, mentions=[(3, 3)])


def test_threads_share_a_pipeline_and_pickles_work(italian):
    texts = [f"{STORY} " * number for number in range(1, 25)]
    with ThreadPoolExecutor(6) as pool:
        assert list(pool.map(italian, texts)) == [italian(text) for text in texts]
    assert pickle.loads(pickle.dumps(italian))(STORY) == pickle.loads(pickle.dumps(italian(STORY)))


def test_ctrl_c_stops_a_call_during_which_other_threads_run(italian):
    """The signal comes from a Python thread, which can run only if the GIL is released."""
    stages = []

    def interrupt():
        while sys._current_frames()[threading.main_thread().ident].f_code.co_name != "_resolve":
            time.sleep(0.01)
        time.sleep(0.3)
        os.kill(os.getpid(), signal.SIGINT)

    threading.Thread(target=interrupt, daemon=True).start()
    sys.setprofile(lambda frame, event, _: stages.append(frame.f_code.co_name))
    try:
        with pytest.raises(KeyboardInterrupt):
            italian(f"{STORY}\n\n" * 100_000)
    finally:
        sys.setprofile(None)
    assert "_resolve" in stages and "read_document" not in stages
    assert chains(italian(STORY))


def test_a_notebook_gets_the_viewer_with_the_text_as_text(italian):
    page = italian('Anna entrò. "><script>alert(1)</script> Sorrideva.')._repr_html_()
    assert page.startswith("<iframe sandbox") and "Anna entrò" in page
    assert page.count("<") == 2


def test_score_takes_files_and_documents(italian, tmp_path):
    key = tmp_path / "key.txt"
    key.write_text("#doc a\n[Anna|a] entrò. [Sorrideva|a|zero]. [La donna|a]")
    response = italian("Anna entrò. Sorrideva. La donna", mentions=[(0, 4), (12, 21, "zero")])
    assert rimando.score(key, key)["conll"] == 100
    assert rimando.score(key, response)["muc"] == pytest.approx(
        {"recall": 50, "precision": 100, "f1": 200 / 3}
    )
    with pytest.raises(rimando.Error, match="missing.txt"):
        rimando.score(key, tmp_path / "missing.txt")
    with pytest.raises(rimando.ConfigError, match="head"):
        rimando.score(key, key, match="haed")


def test_an_experiment_gives_scores_and_a_pipeline(tmp_path):
    rules = {"pipeline.mentions": "dependency-rules", "pipeline.encoder": "sieves"}
    results = rimando.experiment(CONFIGS / "sample.yaml", tmp_path / "run", settings=rules)
    assert results == json.loads((tmp_path / "run/results.json").read_text())
    assert chains(rimando.load(tmp_path / "run")("Anna entrò. Sorrideva.")) == [
        ["Anna", "Sorrideva"]
    ]


def test_the_examples_of_the_docs_run():
    page = (CONFIGS.parent / "docs/embedding.md").read_text(encoding="utf-8")
    examples = re.findall(r"^```python\n(.*?)^```", page, re.MULTILINE | re.DOTALL)
    assert examples
    subprocess.run([sys.executable, "-c", "".join(examples)], check=True)
