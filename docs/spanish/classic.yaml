extends: base.yaml
data: {train: golem-es/train}
