# GOLEMcoref's Italian stories in Spanish.
corpus: golem-it/train
translator: {use: apertium, pairs: [ita-spa]}
language: spanish
tagger: runs/syntax
