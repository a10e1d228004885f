# Carries the chains of the sample corpus through the plugin:
#   rimando project config.yaml
corpus: sample-it/test
translator: example
language: italian
