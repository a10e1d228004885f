# Scores the shipped it-fast's analysis and dropped subjects on ISDT dev, from raw text.
extends: ../pipelines/it-fast/pipeline.yaml
data: {test: isdt/dev}
pipeline: {encoder: null, decoder: null}
scorer: [ud, dropped-subjects]
