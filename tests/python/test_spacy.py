import subprocess
import sys

import spacy

TEXT = "Anna vide Luca. Voleva salutarlo."


def clusters(doc):
    return {key: [span.text for span in group] for key, group in doc.spans.items()}


def test_the_component_fills_span_groups_that_survive_saving(tmp_path):
    nlp = spacy.blank("it")
    nlp.add_pipe("rimando")
    doc = nlp(TEXT)
    expected = {"coref_clusters_1": ["Anna", "Voleva"], "coref_clusters_2": ["Luca", "salutarlo"]}
    assert clusters(doc) == expected
    assert doc.spans["coref_clusters_2"].attrs == {"name": "Luca", "type": "person"}
    assert [span.label_ for span in doc.spans["coref_clusters_1"]] == ["name", "zero"]
    assert clusters(spacy.tokens.Doc(nlp.vocab).from_bytes(doc.to_bytes())) == expected

    nlp.to_disk(tmp_path)
    docs = spacy.load(tmp_path).pipe(["", TEXT, "Piove."], batch_size=2)
    assert [clusters(doc) for doc in docs] == [{}, expected, {}]


def test_either_order_of_imports_works():
    """spaCy and ssl load the system's libstdc++ and OpenSSL, and the wheel brings its own."""
    for modules in ("ssl, spacy, rimando", "rimando, spacy, ssl"):
        code = (
            f"import {modules}; assert rimando.load()({TEXT!r}).entities; spacy.blank('it')('a b')"
        )
        subprocess.run([sys.executable, "-c", code], check=True)
