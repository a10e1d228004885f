# Scores the zeros and clitics of it-fast, or of the --pipeline given, on CDT. Nothing was trained on it.
extends: ../pipelines/it-fast/pipeline.yaml
scheme: default
data: {test: cdt-it, given: [words, zeros]}
scorer:
  use: nearest-antecedent
  # CDT's tags are automatic, and take many clitics for articles.
  clitics: [mi, ti, ci, vi, si, lo, la, li, le, gli, ne, m', t', c', v', s', l', n',
            glielo, gliela, glieli, gliele, gliene, gliel']
  leading_clitics: [me, te, ce, ve, se]
