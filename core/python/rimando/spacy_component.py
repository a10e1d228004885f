"""`nlp.add_pipe("rimando")`."""

from collections.abc import Iterable, Iterator
from itertools import tee
from typing import Any

from spacy.language import Language
from spacy.tokens import Doc, SpanGroup

from .document import Document
from .pipeline import Pipeline, load


class Component:
    """Fills `doc.spans["coref_clusters_1"]` and so on, each with the mentions of one entity.

    A span takes in the whole tokens that its mention touches, and its label is the mention's kind.
    A group's `attrs` hold the entity's name and type.
    """

    def __init__(self, pipeline: Pipeline, prefix: str) -> None:
        self._pipeline = pipeline
        self._prefix = prefix

    def __call__(self, doc: Doc) -> Doc:
        return self._annotate(doc, self._pipeline(doc.text))

    def pipe(self, docs: Iterable[Doc], batch_size: int = 256) -> Iterator[Doc]:
        ahead, behind = tee(docs)
        results = self._pipeline.pipe((doc.text for doc in ahead), batch_size)
        for result, doc in zip(results, behind, strict=True):
            yield self._annotate(doc, result)

    def _annotate(self, doc: Doc, result: Document) -> Doc:
        for key in [key for key in doc.spans if key.startswith(self._prefix + "_")]:
            del doc.spans[key]
        for number, entity in enumerate(result.entities, 1):
            spans = {}
            for mention in entity.mentions:
                span = doc.char_span(
                    mention.start, mention.end, label=mention.kind, alignment_mode="expand"
                )
                if span is not None:
                    spans[span.start, span.end] = span
            key = f"{self._prefix}_{number}"
            attrs = {"name": entity.name, "type": entity.type}
            doc.spans[key] = SpanGroup(doc, name=key, attrs=attrs, spans=list(spans.values()))
        return doc


@Language.factory(
    "rimando",
    assigns=["doc.spans"],
    default_config={"pipeline": "it-fast", "span_cluster_prefix": "coref_clusters", "settings": {}},
)
def make_component(
    nlp: Language, name: str, pipeline: str, span_cluster_prefix: str, settings: dict[str, Any]
) -> Component:
    return Component(load(pipeline, settings=settings), span_cluster_prefix)
