# AnCora's Spanish news in Italian. Train on it as {use: FILE, scheme: ancora, genre: news}.
extends: resources/projection/es-it.yaml
corpus: ancora/train
singletons: false
