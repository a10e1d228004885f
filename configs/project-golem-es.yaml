# GOLEMcoref's Spanish fan fiction in Italian. Train on it as {use: FILE, scheme: golem, genre: fiction}.
extends: resources/projection/es-it.yaml
corpus: golem-es/train
