# LitBank's English novels in Italian. Train on it as {use: FILE, scheme: litbank, genre: fiction}.
extends: resources/projection/en-it.yaml
corpus: litbank/train
