# What each source of data adds to it-neural's head, on its held-out parts. The last four each add
# about 40,000 words to `open`. First run project-golem-es.yaml and project-ancora.yaml.
extends: it-neural-held-out.yaml
pipeline:
  encoder: {clitic_vote: 0, speech_vote: 0, cast: false}
compare:
  people:
    data:
      train:
        - &golem {use: golem-it/train, except_fold: 1/3}
        - &news {use: meantime-it, except_fold: 1/3, by: folder}
        - *news
        - *news
  open: {}
  projected fiction:
    data:
      train: [open-it, sample-it/train, *golem, *news, *news, *news,
              {use: ../runs/project-golem-es/golem-es-train.conllu, scheme: golem, genre: fiction, only_fold: 1/2}]
  Spanish:
    data:
      train: [open-it, sample-it/train, *golem, *news, *news, *news,
              {use: golem-es/train, only_fold: 1/2}]
  projected news:
    data:
      train: [open-it, sample-it/train, *golem, *news, *news, *news,
              {use: ../runs/project-ancora/ancora-train.conllu, scheme: ancora, genre: news, only_fold: 1/10}]
  English:
    data:
      train: [open-it, sample-it/train, *golem, *news, *news, *news,
              {use: meantime-en, except_fold: 1/3, by: folder}, {use: litbank/train, only_fold: 1/5}]
report: {title: Data for it-neural, baseline: open}
