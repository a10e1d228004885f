# Measures the method: MEANTIME's English, projected, against the Italian that people made of it.
extends: resources/projection/en-it.yaml
corpus: meantime-en
key: meantime-it
