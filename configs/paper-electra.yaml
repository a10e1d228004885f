# The first experiment of Guarasci et al. 2021. It needs a GPU, and a corpus: the paper's own,
# OntoCorefIT, is not in the catalogue, so name yours in place of GOLEMcoref:
#
#   ./rimando experiment configs/paper-electra.yaml \
#     --set 'data={train: train.conll, dev: dev.conll, test: test.conll}'
#
# The paper's figures are means over five seeds.
data: {train: golem-it/train, test: golem-it/dev, given: [words, speakers]}
pipeline:
  mentions: spans
  encoder:
    use: c2f
    transformer: dbmdz/electra-base-italian-xxl-cased-discriminator
    tuning: full
    # Its table 3. "Max training sentences" counts segments, and "dimensions hidden state" is read
    # as the width of the scorers.
    epochs: 24
    dropout: 0.3
    loss: marginal
    feature_size: 20
    max_width: 30
    window: 6
    segment: 256
    hidden: 256
    # Its learning rates, "from 0.1 up to 0.00001", fit no known set-up. These are the defaults of
    # the code that it ran.
    transformer_rate: 0.00001
    rate: 0.0002
  decoder: best-first
scorer: conll
