# News, scored as in the CRAC shared tasks: heads must match, and singletons do not count.
extends: base.yaml
data:
  train: ancora/train
  test: ancora-corefud/dev
scorer: {use: conll, match: head, singletons: false}
