"""Coreference resolution: `rimando.load("it-fast")("Anna entrò. Sorrideva.").entities`."""

from ._native import ConfigError, Error, version
from .commands import experiment, score
from .document import Document, Edit, Entity, Mention, Span
from .pipeline import Pipeline, load
from .request import KnownEntity, Request

__version__ = version
__all__ = [
    "ConfigError",
    "Document",
    "Edit",
    "Entity",
    "Error",
    "KnownEntity",
    "Mention",
    "Pipeline",
    "Request",
    "Span",
    "experiment",
    "load",
    "score",
]
