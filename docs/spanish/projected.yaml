extends: base.yaml
data:
  train: {use: runs/project/golem-it-train.conllu, scheme: golem, genre: fiction}
