# Table 4 of Guarasci et al. 2021: ELECTRA against BERT, as means over five seeds. It needs a GPU,
# and a corpus: the paper's own is not in the catalogue, so name yours in place of GOLEMcoref:
#
#   ./rimando ablate configs/paper-electra-vs-bert.yaml \
#     --set 'data={train: train.conll, dev: dev.conll, test: test.conll}'
#
# As in the paper, no zero position is given: a dropped subject is to be found on its verb, however
# the corpus marks it. Singletons are neither predicted nor scored.
extends: paper-electra.yaml
seeds: [1, 2, 3, 4, 5]
singletons: false
scorer: {use: conll, singletons: false}
compare:
  ELECTRA: {}
  BERT: {pipeline: {encoder: {transformer: dbmdz/bert-base-italian-xxl-cased}}}
report:
  title: ELECTRA against BERT
  baseline: BERT
  metrics: [mentions, muc, bcub, ceafe, conll]
