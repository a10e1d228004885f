# The same network, text and compute, spent on masked language modelling.
extends: pretrain-tiny-electra.yaml
objective: masked-tokens
