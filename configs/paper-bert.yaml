# The second experiment of Guarasci et al. 2021: the first, with BERT in place of ELECTRA. That file
# says how to name a corpus, and why the learning rates are 1e-5 and 2e-4 and not the paper's.
extends: paper-electra.yaml
pipeline:
  encoder: {transformer: dbmdz/bert-base-italian-xxl-cased}
