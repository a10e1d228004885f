# The `fast` encoder over frozen RoBERTa on LitBank's first fold. It has no language plugin or parser.
data: {train: litbank/train, dev: litbank/dev, test: litbank/test, given: [words]}
pipeline:
  mentions: spans
  encoder: {use: fast, transformer: FacebookAI/roberta-base, epochs: 8}
  decoder: best-first
scorer: conll
