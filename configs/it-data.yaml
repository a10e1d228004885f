# What each source of data adds to it-fast's resolver, on its folds and on dev. The last three each add
# to `open`. First run project-golem-es.yaml, project-ancora.yaml and
#   pipelines/label-novels it-neural runs/novels
extends: it-fast-folds.yaml
data:
  test:
    - golem-it/train
    - {use: golem-it/train, given: []}
    - {use: meantime-it, given: [words]}
    - {use: golem-it/dev, folds: false}
    - {use: sample-it/test, given: [], folds: false}
pipeline:
  encoder: {cast: false}
  decoder: aggressive-merge
compare:
  people:
    data:
      train: [golem-it/train, &raw {use: golem-it/train, given: [words]}, meantime-it]
  sample:
    data:
      train: [sample-it/train, golem-it/train, *raw, meantime-it]
  open:
    data:
      train: [&open {use: open-it, scheme: default}, sample-it/train, golem-it/train, *raw, meantime-it]
  novels: {}
  projected fiction:
    data:
      train:
        - *open
        - sample-it/train
        - golem-it/train
        - *raw
        - meantime-it
        - {use: ../runs/project-golem-es/golem-es-train.conllu, scheme: golem, genre: fiction}
  projected news:
    data:
      train:
        - *open
        - sample-it/train
        - golem-it/train
        - *raw
        - meantime-it
        - use: ../runs/project-ancora/ancora-train.conllu
          scheme: ancora
          genre: news
          only_fold: 1/4
report: {title: Data for it-fast, baseline: open}
