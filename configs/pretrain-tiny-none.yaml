# The same network and vocabulary, with the weights that both kinds of pre-training start from.
extends: pretrain-tiny-electra.yaml
operations: 0
