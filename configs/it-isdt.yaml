# Scores the analysis and dropped subjects of it-fast, or of the --pipeline given, on raw ISDT dev.
extends: ../pipelines/it-fast/pipeline.yaml
data: {test: isdt/dev}
singletons: true
scorer: [ud, dropped-subjects]
