# The stages of it-fast, as small as they go.
language: italian
data: {train: corpus.txt, test: corpus.txt}
pipeline:
  preprocess:
    - {use: tokenizer, train: treebank.conllu}
    - {use: tagger, train: treebank.conllu, embedding: 16, state: 16, epochs: 150, dropout: 0, least_count: 4}
    - {use: parser, train: treebank.conllu, embedding: 16, state: 16, layers: 1, epochs: 150, dropout: 0, least_count: 4}
    - {use: names, train: treebank.conllu}
  mentions: {use: dependency, hidden: 0, min_documents: 2}
  encoder: {use: ranking, features: [distance, mention-type, string-match, gender, number], hidden: 2, members: 1, min_documents: 2}
  decoder: best-first
scorer: conll
